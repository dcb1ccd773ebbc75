import Foundation
import TrellisCore

/// The kinds of device that UIKit tells apart.
public enum UIUserInterfaceIdiom: Hashable, Sendable {
  case unspecified, phone, pad, tv, carPlay, mac, vision
}

/// Which way up a device is held.
public enum UIDeviceOrientation: Hashable, Sendable {
  case unknown, portrait, portraitUpsideDown, landscapeLeft, landscapeRight, faceUp, faceDown

  public var isPortrait: Bool { self == .portrait || self == .portraitUpsideDown }
  public var isLandscape: Bool { self == .landscapeLeft || self == .landscapeRight }
}

/// Stands in for UIKit's device.
@MainActor @preconcurrency
public final class UIDevice {
  /// This computer.
  public static let current: UIDevice = UIDevice()

  /// `phone` with a phone's look, and otherwise `mac`.
  public var userInterfaceIdiom: UIUserInterfaceIdiom { CurrentHost.theme.isPhone ? .phone : .mac }
  /// It follows the shape of the window.
  public var orientation: UIDeviceOrientation {
    CurrentHost.windowSize.width > CurrentHost.windowSize.height ? .landscapeLeft : .portrait
  }
  /// The computer's name.
  public var name: String { ProcessInfo.processInfo.hostName }
  public var model: String { "Computer" }
  public var systemName: String { "Linux" }
  /// The kernel's version.
  public var systemVersion: String {
    let version: OperatingSystemVersion = ProcessInfo.processInfo.operatingSystemVersion
    return "\(version.majorVersion).\(version.minorVersion)"
  }
}
