import Foundation

/// How much a notification may disturb.
public enum UNNotificationInterruptionLevel: UInt, Sendable {
  case passive, active, timeSensitive, critical
}

/// What a notification says.
public class UNNotificationContent: NSObject, NSCopying, NSMutableCopying {
  fileprivate struct Values {
    var title: String = ""
    var subtitle: String = ""
    var body: String = ""
    var badge: NSNumber? = nil
    var sound: UNNotificationSound? = nil
    var userInfo: [AnyHashable: Any] = [:]
    var attachments: [UNNotificationAttachment] = []
    var categoryIdentifier: String = ""
    var threadIdentifier: String = ""
    var targetContentIdentifier: String? = nil
    var launchImageName: String = ""
    var interruptionLevel: UNNotificationInterruptionLevel = .active
    var relevanceScore: Double = 0
  }

  fileprivate var values: Values = Values()

  public var title: String { values.title }
  public var subtitle: String { values.subtitle }
  public var body: String { values.body }
  public var badge: NSNumber? { values.badge }
  public var sound: UNNotificationSound? { values.sound }
  public var userInfo: [AnyHashable: Any] { values.userInfo }
  public var attachments: [UNNotificationAttachment] { values.attachments }
  public var categoryIdentifier: String { values.categoryIdentifier }
  public var threadIdentifier: String { values.threadIdentifier }
  public var targetContentIdentifier: String? { values.targetContentIdentifier }
  public var launchImageName: String { values.launchImageName }
  public var interruptionLevel: UNNotificationInterruptionLevel { values.interruptionLevel }
  public var relevanceScore: Double { values.relevanceScore }

  /// A copy that no one can change.
  var frozen: UNNotificationContent { filling(UNNotificationContent()) }

  public func copy(with zone: NSZone? = nil) -> Any { frozen }
  public func mutableCopy(with zone: NSZone? = nil) -> Any { filling(UNMutableNotificationContent()) }

  private func filling(_ other: UNNotificationContent) -> UNNotificationContent {
    other.values = values
    return other
  }
}

/// What a notification says, while it is being written.
public final class UNMutableNotificationContent: UNNotificationContent {
  public override var title: String {
    get { values.title }
    set { values.title = newValue }
  }

  public override var subtitle: String {
    get { values.subtitle }
    set { values.subtitle = newValue }
  }

  public override var body: String {
    get { values.body }
    set { values.body = newValue }
  }

  public override var badge: NSNumber? {
    get { values.badge }
    set { values.badge = newValue }
  }

  public override var sound: UNNotificationSound? {
    get { values.sound }
    set { values.sound = newValue }
  }

  public override var userInfo: [AnyHashable: Any] {
    get { values.userInfo }
    set { values.userInfo = newValue }
  }

  public override var attachments: [UNNotificationAttachment] {
    get { values.attachments }
    set { values.attachments = newValue }
  }

  public override var categoryIdentifier: String {
    get { values.categoryIdentifier }
    set { values.categoryIdentifier = newValue }
  }

  public override var threadIdentifier: String {
    get { values.threadIdentifier }
    set { values.threadIdentifier = newValue }
  }

  public override var targetContentIdentifier: String? {
    get { values.targetContentIdentifier }
    set { values.targetContentIdentifier = newValue }
  }

  public override var launchImageName: String {
    get { values.launchImageName }
    set { values.launchImageName = newValue }
  }

  public override var interruptionLevel: UNNotificationInterruptionLevel {
    get { values.interruptionLevel }
    set { values.interruptionLevel = newValue }
  }

  public override var relevanceScore: Double {
    get { values.relevanceScore }
    set { values.relevanceScore = newValue }
  }
}
