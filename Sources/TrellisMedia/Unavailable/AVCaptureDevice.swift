import Foundation

/// Whether an app may use a camera or a microphone.
public enum AVAuthorizationStatus: Int, Sendable {
  case notDetermined, restricted, denied, authorized
}

/// A camera or a microphone. Leave to use one is denied, and none is ever found.
public final class AVCaptureDevice: NSObject {
  public enum Position: Int, Sendable {
    case unspecified, back, front
  }

  public enum TorchMode: Int, Sendable {
    case off, on, auto
  }

  public enum DeviceType: Sendable {
    case builtInWideAngleCamera, builtInUltraWideCamera, builtInTelephotoCamera, builtInDualCamera
    case builtInDualWideCamera, builtInTripleCamera, builtInTrueDepthCamera, external, microphone
  }

  /// A search for devices, which finds none.
  public final class DiscoverySession: NSObject {
    public init(deviceTypes: [DeviceType], mediaType: AVMediaType?, position: Position) {}

    public var devices: [AVCaptureDevice] { [] }
  }

  public var torchMode: TorchMode = .off

  private override init() {}

  public static func authorizationStatus(for mediaType: AVMediaType) -> AVAuthorizationStatus { .denied }
  @discardableResult public static func requestAccess(for mediaType: AVMediaType) async -> Bool { false }

  @preconcurrency
  public static func requestAccess(for mediaType: AVMediaType, completionHandler: @escaping @Sendable (Bool) -> Void) {
    DispatchQueue.global().async { completionHandler(false) }
  }

  public static func `default`(for mediaType: AVMediaType) -> AVCaptureDevice? { nil }

  public static func `default`(_ deviceType: DeviceType, for mediaType: AVMediaType?, position: Position)
    -> AVCaptureDevice?
  { nil }

  public var uniqueID: String { "" }
  public var localizedName: String { "" }
  public var position: Position { .unspecified }
  public var hasTorch: Bool { false }
  public var isTorchAvailable: Bool { false }

  public func lockForConfiguration() throws { throw AVError.denied }
  public func unlockForConfiguration() {}
  public func setTorchModeOn(level torchLevel: Float) throws { throw AVError.denied }
}
