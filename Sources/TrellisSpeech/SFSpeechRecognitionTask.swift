import Foundation

/// How far a task has come.
public enum SFSpeechRecognitionTaskState: Int, Sendable {
  case starting, running, finishing, canceling, completed
}

/// A recognition that failed as it began.
public final class SFSpeechRecognitionTask: NSObject {
  /// The domain and code are those of a device that has denied the app.
  static var denial: NSError {
    NSError(
      domain: "kAFAssistantErrorDomain", code: 1700,
      userInfo: [NSLocalizedDescriptionKey: "Speech recognition is unavailable in Trellis."])
  }

  public var state: SFSpeechRecognitionTaskState { .completed }
  public var error: (any Error)? { Self.denial }
  public var isCancelled: Bool { false }
  public var isFinishing: Bool { false }

  public func cancel() {}
  public func finish() {}
}
