import Foundation
import TrellisMedia

/// What to recognise, and how.
public class SFSpeechRecognitionRequest: NSObject {
  public var taskHint: SFSpeechRecognitionTaskHint = .unspecified
  public var shouldReportPartialResults: Bool = true
  public var requiresOnDeviceRecognition: Bool = false
  public var addsPunctuation: Bool = false
  public var contextualStrings: [String] = []
}

/// A request for sound from a microphone, from which none comes.
public final class SFSpeechAudioBufferRecognitionRequest: SFSpeechRecognitionRequest {
  public var nativeAudioFormat: AVAudioFormat { AVAudioFormat() }

  public func append(_ audioPCMBuffer: AVAudioPCMBuffer) {}
  public func endAudio() {}
}

/// A request for the sound in a file.
public final class SFSpeechURLRecognitionRequest: SFSpeechRecognitionRequest {
  public let url: URL

  public init(url: URL) {
    self.url = url
  }
}
