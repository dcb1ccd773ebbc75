import Foundation

/// The name of a sound file in the app's bundle.
public struct UNNotificationSoundName: RawRepresentable, Hashable, Sendable {
  public let rawValue: String

  public init(rawValue: String) {
    self.rawValue = rawValue
  }

  public init(_ rawValue: String) {
    self.rawValue = rawValue
  }
}

/// The sound that the desktop is asked to play with a notification.
public final class UNNotificationSound: NSObject, Sendable {
  /// `nil` for the desktop's own sound, which also stands in for a file that is missing.
  let file: URL?

  public static let `default`: UNNotificationSound = UNNotificationSound(file: nil)
  public static var defaultCritical: UNNotificationSound { .default }
  public static var defaultRingtone: UNNotificationSound { .default }

  private init(file: URL?) {
    self.file = file
  }

  public convenience init(named name: UNNotificationSoundName) {
    self.init(file: Bundle.main.url(forResource: name.rawValue, withExtension: nil))
  }

  public static func criticalSoundNamed(_ name: UNNotificationSoundName) -> UNNotificationSound { Self(named: name) }
}
