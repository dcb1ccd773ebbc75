/// The ways in which an app asks to notify.
public struct UNAuthorizationOptions: OptionSet, Sendable {
  public let rawValue: UInt

  public init(rawValue: UInt) {
    self.rawValue = rawValue
  }

  public static let badge: Self = Self(rawValue: 1 << 0)
  public static let sound: Self = Self(rawValue: 1 << 1)
  public static let alert: Self = Self(rawValue: 1 << 2)
  public static let carPlay: Self = Self(rawValue: 1 << 3)
  public static let criticalAlert: Self = Self(rawValue: 1 << 4)
  public static let providesAppNotificationSettings: Self = Self(rawValue: 1 << 5)
  public static let provisional: Self = Self(rawValue: 1 << 6)
  public static let announcement: Self = Self(rawValue: 1 << 7)
  public static let timeSensitive: Self = Self(rawValue: 1 << 8)
}

/// The ways in which to present a notification that has come.
public struct UNNotificationPresentationOptions: OptionSet, Sendable {
  public let rawValue: UInt

  public init(rawValue: UInt) {
    self.rawValue = rawValue
  }

  public static let badge: Self = Self(rawValue: 1 << 0)
  public static let sound: Self = Self(rawValue: 1 << 1)
  public static let alert: Self = Self(rawValue: 1 << 2)
  public static let list: Self = Self(rawValue: 1 << 3)
  public static let banner: Self = Self(rawValue: 1 << 4)
}

/// What kind of action a button is.
public struct UNNotificationActionOptions: OptionSet, Sendable {
  public let rawValue: UInt

  public init(rawValue: UInt) {
    self.rawValue = rawValue
  }

  public static let authenticationRequired: Self = Self(rawValue: 1 << 0)
  public static let destructive: Self = Self(rawValue: 1 << 1)
  public static let foreground: Self = Self(rawValue: 1 << 2)
}

/// How the notifications of a category are treated.
public struct UNNotificationCategoryOptions: OptionSet, Sendable {
  public let rawValue: UInt

  public init(rawValue: UInt) {
    self.rawValue = rawValue
  }

  public static let customDismissAction: Self = Self(rawValue: 1 << 0)
  public static let allowInCarPlay: Self = Self(rawValue: 1 << 1)
  public static let hiddenPreviewsShowTitle: Self = Self(rawValue: 1 << 2)
  public static let hiddenPreviewsShowSubtitle: Self = Self(rawValue: 1 << 3)
  public static let allowAnnouncement: Self = Self(rawValue: 1 << 4)
}
