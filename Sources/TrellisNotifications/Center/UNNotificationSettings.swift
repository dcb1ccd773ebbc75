import Foundation

/// Whether an app may notify.
public enum UNAuthorizationStatus: Int, Sendable {
  case notDetermined, denied, authorized, provisional, ephemeral
}

/// Whether one way to notify is on.
public enum UNNotificationSetting: Int, Sendable {
  case notSupported, disabled, enabled
}

/// How a notification appears.
public enum UNAlertStyle: Int, Sendable {
  case none, banner, alert
}

/// What the desktop lets an app do. A desktop that shows notifications lets every app send them.
public final class UNNotificationSettings: NSObject, Sendable {
  /// `nil` with no service.
  private let capabilities: [String]?

  init(capabilities: [String]?) {
    self.capabilities = capabilities
  }

  public var authorizationStatus: UNAuthorizationStatus { capabilities == nil ? .denied : .authorized }
  public var alertStyle: UNAlertStyle { capabilities == nil ? .none : .banner }
  public var alertSetting: UNNotificationSetting { capabilities == nil ? .disabled : .enabled }
  public var badgeSetting: UNNotificationSetting { alertSetting }
  public var soundSetting: UNNotificationSetting { setting(for: "sound") }
  public var notificationCenterSetting: UNNotificationSetting { setting(for: "persistence") }
  public var lockScreenSetting: UNNotificationSetting { .notSupported }
  public var criticalAlertSetting: UNNotificationSetting { alertSetting }
  public var timeSensitiveSetting: UNNotificationSetting { .notSupported }

  private func setting(for capability: String) -> UNNotificationSetting {
    capabilities.map { $0.contains(capability) ? .enabled : .notSupported } ?? .disabled
  }
}
