import Foundation

/// Whether an app may recognise speech.
public enum SFSpeechRecognizerAuthorizationStatus: Int, Sendable {
  case notDetermined, denied, restricted, authorized
}

/// What kind of speech to expect.
public enum SFSpeechRecognitionTaskHint: Int, Sendable {
  case unspecified, dictation, search, confirmation
}

/// Would hear when recognition becomes available. It never does.
public protocol SFSpeechRecognizerDelegate: NSObjectProtocol {}

/// A recogniser that the app has no leave to use.
public class SFSpeechRecognizer: NSObject {
  public let locale: Locale
  public weak var delegate: (any SFSpeechRecognizerDelegate)? = nil
  public var defaultTaskHint: SFSpeechRecognitionTaskHint = .unspecified
  public var supportsOnDeviceRecognition: Bool = false
  /// Where a task's handler is called.
  public var queue: OperationQueue = .main

  /// It is never `nil`, since apps unwrap it and a device that has denied them still gives one.
  public init?(locale: Locale = .current) {
    self.locale = locale
  }

  public static func authorizationStatus() -> SFSpeechRecognizerAuthorizationStatus { .denied }
  public static func supportedLocales() -> Set<Locale> { [] }

  /// Answers that it is denied.
  public static func requestAuthorization(_ handler: @escaping (SFSpeechRecognizerAuthorizationStatus) -> Void) {
    handler(.denied)
  }

  public var isAvailable: Bool { false }

  /// Returns a task that has failed. The handler gets the error once the caller has the task.
  @discardableResult
  public func recognitionTask(
    with request: SFSpeechRecognitionRequest,
    resultHandler: @escaping (SFSpeechRecognitionResult?, (any Error)?) -> Void
  ) -> SFSpeechRecognitionTask {
    // Apple's signature also lets the handler go to another thread unchecked.
    nonisolated(unsafe) let handler: (SFSpeechRecognitionResult?, (any Error)?) -> Void = resultHandler
    queue.addOperation { handler(nil, SFSpeechRecognitionTask.denial) }
    return SFSpeechRecognitionTask()
  }
}
