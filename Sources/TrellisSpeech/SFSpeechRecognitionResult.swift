import Foundation

/// What a task would have heard. None is ever made.
public final class SFSpeechRecognitionResult: NSObject {
  private override init() {}

  public var bestTranscription: SFTranscription { SFTranscription() }
  public var transcriptions: [SFTranscription] { [] }
  public var isFinal: Bool { true }
}

/// The text of a result.
public final class SFTranscription: NSObject {
  fileprivate override init() {}

  public var formattedString: String { "" }
  public var segments: [SFTranscriptionSegment] { [] }
}

/// One word of a result.
public final class SFTranscriptionSegment: NSObject {
  private override init() {}

  public var substring: String { "" }
  public var substringRange: NSRange { NSRange(location: 0, length: 0) }
  public var alternativeSubstrings: [String] { [] }
  public var confidence: Float { 0 }
  public var timestamp: TimeInterval { 0 }
  public var duration: TimeInterval { 0 }
}
