import Foundation
import TrellisContainer
import TrellisGraph

/// Schedules an app's notifications, and shows them through the desktop.
public final class UNUserNotificationCenter: NSObject, Sendable {
  private struct Listener {
    weak var delegate: (any UNUserNotificationCenterDelegate)?
  }

  private static let shared: UNUserNotificationCenter = {
    let data: AppData = .current
    // Tests and snapshots put nothing on the user's screen.
    let isScratch: Bool = data.identity == nil && data.container != nil
    atexit { UNUserNotificationCenter.shared.scheduler.reportLoss() }
    return UNUserNotificationCenter(
      DesktopNotifier(appID: data.identity?.applicationID) { isScratch ? nil : NotificationBus.sessionAddress })
  }()

  let scheduler: Scheduler
  private let listener: Locked<Listener> = Locked(Listener())

  init(_ desktop: DesktopNotifier) {
    scheduler = Scheduler(desktop)
    super.init()
    scheduler.start(for: self)
  }

  public static func current() -> UNUserNotificationCenter { shared }

  /// It is held weakly.
  public var delegate: (any UNUserNotificationCenterDelegate)? {
    get { listener.withValue { $0.delegate } }
    set { listener.withValue { $0.delegate = newValue } }
  }

  public var supportsContentExtensions: Bool { false }

  /// Nobody is asked. The answer is whether the desktop shows notifications.
  @preconcurrency
  public func requestAuthorization(
    options: UNAuthorizationOptions = [], completionHandler: @escaping @Sendable (Bool, (any Error)?) -> Void
  ) {
    getNotificationSettings { completionHandler($0.authorizationStatus == .authorized, nil) }
  }

  @preconcurrency
  public func getNotificationSettings(completionHandler: @escaping @Sendable (UNNotificationSettings) -> Void) {
    scheduler.run { completionHandler(UNNotificationSettings(capabilities: $0.desktop.capabilities())) }
  }

  /// Schedules a notification, in place of any with its identifier. It is shown only if the app is still running.
  @preconcurrency
  public func add(
    _ request: UNNotificationRequest, withCompletionHandler completionHandler: (@Sendable ((any Error)?) -> Void)? = nil
  ) {
    scheduler.run { scheduler in
      let isAdded: Bool = scheduler.add(request)
      completionHandler?(isAdded ? nil : UNError(.notificationsNotAllowed))
    }
  }

  @preconcurrency
  public func getPendingNotificationRequests(completionHandler: @escaping @Sendable ([UNNotificationRequest]) -> Void) {
    scheduler.run { completionHandler($0.pendingRequests) }
  }

  public func removePendingNotificationRequests(withIdentifiers identifiers: [String]) {
    scheduler.run { $0.removePending(where: identifiers.contains) }
  }

  public func removeAllPendingNotificationRequests() { scheduler.run { $0.removePending { _ in true } } }

  @preconcurrency
  public func getDeliveredNotifications(completionHandler: @escaping @Sendable ([UNNotification]) -> Void) {
    scheduler.run { completionHandler($0.deliveredNotifications) }
  }

  public func removeDeliveredNotifications(withIdentifiers identifiers: [String]) {
    scheduler.run { $0.removeDelivered(where: identifiers.contains) }
  }

  public func removeAllDeliveredNotifications() { scheduler.run { $0.removeDelivered { _ in true } } }

  public func setNotificationCategories(_ categories: Set<UNNotificationCategory>) {
    scheduler.run { $0.categories = categories }
  }

  @preconcurrency
  public func getNotificationCategories(completionHandler: @escaping @Sendable (Set<UNNotificationCategory>) -> Void) {
    scheduler.run { completionHandler($0.categories) }
  }

  /// Tells the desktop's dock the number to show on the app's icon.
  @preconcurrency
  public func setBadgeCount(
    _ newBadgeCount: Int, withCompletionHandler completionHandler: (@Sendable ((any Error)?) -> Void)? = nil
  ) {
    scheduler.run { scheduler in
      let isSent: Bool = scheduler.desktop.setBadge(newBadgeCount)
      completionHandler?(isSent ? nil : UNError(.notificationsNotAllowed))
    }
  }
}
