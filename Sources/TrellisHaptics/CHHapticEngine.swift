import Foundation

/// Why haptics could not be played.
public struct CHHapticError: _BridgedStoredNSError {
  /// The kind of failure.
  public enum Code: Int, _ErrorCodeProtocol, Sendable {
    public typealias _ErrorType = CHHapticError

    case engineNotRunning = -4805
    case operationNotPermitted = -4806
    case engineStartTimeout = -4808
    case notSupported = -4809
    case serverInitFailed = -4810
  }

  public let _nsError: NSError

  public init(_nsError error: NSError) { _nsError = error }

  public static var _nsErrorDomain: String { "com.apple.CoreHaptics" }
  public static var engineNotRunning: Code { .engineNotRunning }
  public static var operationNotPermitted: Code { .operationNotPermitted }
  public static var engineStartTimeout: Code { .engineStartTimeout }
  public static var notSupported: Code { .notSupported }
  public static var serverInitFailed: Code { .serverInitFailed }

  static var unavailable: CHHapticError {
    CHHapticError(.notSupported, userInfo: [NSLocalizedDescriptionKey: "This system has no haptics."])
  }
}

// swift-format-ignore: AlwaysUseLowerCamelCase
public let CHHapticTimeImmediate: TimeInterval = 0

/// What the hardware can play.
public protocol CHHapticDeviceCapability {
  var supportsHaptics: Bool { get }
  var supportsAudio: Bool { get }
}

/// Plays haptics. As on a device that has none, making one throws, so no app ever holds one.
public final class CHHapticEngine {
  /// Why an engine stopped.
  public enum StoppedReason: Int, Sendable {
    case systemError = -1
    case audioSessionInterrupt = 1
    case applicationSuspended, idleTimeout, notifyWhenFinished, engineDestroyed, gameControllerDisconnect
  }

  /// What an engine does once its players have finished.
  public enum FinishedAction: Int, Sendable {
    case stopEngine = 1
    case leaveEngineRunning
  }

  private struct Hardware: CHHapticDeviceCapability {
    let supportsHaptics: Bool = false
    let supportsAudio: Bool = false
  }

  public typealias CompletionHandler = ((any Error)?) -> Void

  public var stoppedHandler: (StoppedReason) -> Void = { _ in }
  public var resetHandler: () -> Void = {}
  public var playsHapticsOnly: Bool = false
  public var isMutedForAudio: Bool = false
  public var isMutedForHaptics: Bool = false
  public var isAutoShutdownEnabled: Bool = false
  public var currentTime: TimeInterval { 0 }

  public init() throws { throw CHHapticError.unavailable }

  public static func capabilitiesForHardware() -> any CHHapticDeviceCapability { Hardware() }

  public func start() throws { throw CHHapticError.unavailable }
  nonisolated(nonsending) public func start() async throws { throw CHHapticError.unavailable }
  public func start(completionHandler: CompletionHandler?) { completionHandler?(CHHapticError.unavailable) }
  public func stop(completionHandler: CompletionHandler? = nil) { completionHandler?(CHHapticError.unavailable) }
  nonisolated(nonsending) public func stop() async throws { throw CHHapticError.unavailable }
  public func playPattern(from fileURL: URL) throws { throw CHHapticError.unavailable }
  public func playPattern(from data: Data) throws { throw CHHapticError.unavailable }

  public func notifyWhenPlayersFinished(finishedHandler: @escaping ((any Error)?) -> FinishedAction) {
    _ = finishedHandler(CHHapticError.unavailable)
  }

  public func makePlayer(with pattern: CHHapticPattern) throws -> any CHHapticPatternPlayer {
    throw CHHapticError.unavailable
  }

  public func makeAdvancedPlayer(with pattern: CHHapticPattern) throws -> any CHHapticAdvancedPatternPlayer {
    throw CHHapticError.unavailable
  }
}

/// Plays one pattern.
public protocol CHHapticPatternPlayer: AnyObject {
  var isMuted: Bool { get set }

  func start(atTime time: TimeInterval) throws
  func stop(atTime time: TimeInterval) throws
  func sendParameters(_ parameters: [CHHapticDynamicParameter], atTime time: TimeInterval) throws
  func scheduleParameterCurve(_ parameterCurve: CHHapticParameterCurve, atTime time: TimeInterval) throws
  func cancel() throws
}

/// A player that can also pause, seek and loop.
public protocol CHHapticAdvancedPatternPlayer: CHHapticPatternPlayer {
  var loopEnabled: Bool { get set }
  var loopEnd: TimeInterval { get set }
  var playbackRate: Float { get set }
  var completionHandler: ((any Error)?) -> Void { get set }

  func pause(atTime time: TimeInterval) throws
  func resume(atTime time: TimeInterval) throws
  func seek(toOffset offsetTime: TimeInterval) throws
}
