import Foundation
import TrellisCore

extension NSApplication {
  nonisolated public static let willBecomeActiveNotification: Notification.Name = .init(
    "NSApplicationWillBecomeActiveNotification")
  nonisolated public static let didBecomeActiveNotification: Notification.Name = .init(
    "NSApplicationDidBecomeActiveNotification")
  nonisolated public static let willResignActiveNotification: Notification.Name = .init(
    "NSApplicationWillResignActiveNotification")
  nonisolated public static let didResignActiveNotification: Notification.Name = .init(
    "NSApplicationDidResignActiveNotification")
  nonisolated public static let willTerminateNotification: Notification.Name = .init(
    "NSApplicationWillTerminateNotification")
}

extension ScenePhase {
  /// Posts what UIKit and AppKit do as an app goes from this phase to another.
  @MainActor
  package func postNotifications(onChangingTo new: ScenePhase) {
    for name in notifications(onChangingTo: new) {
      NotificationCenter.default.post(name: name, object: UIApplication.shared)
    }
    guard (self == .active) != (new == .active) else { return }
    let names: [Notification.Name] =
      new == .active
      ? [NSApplication.willBecomeActiveNotification, NSApplication.didBecomeActiveNotification]
      : [NSApplication.willResignActiveNotification, NSApplication.didResignActiveNotification]
    for name in names { NotificationCenter.default.post(name: name, object: NSApplication.shared) }
  }
}
