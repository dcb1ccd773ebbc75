import Foundation

/// When to show a notification. Nothing in it changes once it is made.
public class UNNotificationTrigger: NSObject, @unchecked Sendable {
  public let repeats: Bool

  fileprivate init(repeats: Bool) {
    self.repeats = repeats
  }

  /// `nil` if it never fires again.
  func firstDate(after start: Date) -> Date? { nil }
}

/// Fires after some seconds.
public final class UNTimeIntervalNotificationTrigger: UNNotificationTrigger, @unchecked Sendable {
  public let timeInterval: TimeInterval

  /// The limits are Apple's, which raises an exception for them.
  public init(timeInterval: TimeInterval, repeats: Bool) {
    precondition(timeInterval > 0, "A notification's time interval must be greater than 0.")
    precondition(!repeats || timeInterval >= 60, "A repeating notification's time interval must be at least 60.")
    self.timeInterval = timeInterval
    super.init(repeats: repeats)
  }

  public func nextTriggerDate() -> Date? { firstDate(after: Date()) }

  override func firstDate(after start: Date) -> Date? { start + timeInterval }
}

/// Fires when the date and time match.
public final class UNCalendarNotificationTrigger: UNNotificationTrigger, @unchecked Sendable {
  public let dateComponents: DateComponents

  public init(dateMatching dateComponents: DateComponents, repeats: Bool) {
    self.dateComponents = dateComponents
    super.init(repeats: repeats)
  }

  public func nextTriggerDate() -> Date? { firstDate(after: Date()) }

  override func firstDate(after start: Date) -> Date? {
    var calendar: Calendar = dateComponents.calendar ?? .current
    calendar.timeZone = dateComponents.timeZone ?? calendar.timeZone
    var components: DateComponents = dateComponents
    // With nanoseconds, Foundation can give a date that has passed.
    components.nanosecond = nil
    // Apple's calendars give this for every date, and no date matches it.
    if components.quarter == 0 { components.quarter = nil }
    let date: Date? = calendar.nextDate(after: start, matching: components, matchingPolicy: .nextTime)
    return date.flatMap { $0 > start ? $0 : nil }
  }
}

/// Marks a notification from Apple's push service, from which none comes here.
public final class UNPushNotificationTrigger: UNNotificationTrigger, @unchecked Sendable {}
