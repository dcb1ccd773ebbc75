import Foundation
import TrellisCore

extension UIApplication {
  nonisolated public static let didBecomeActiveNotification: Notification.Name = .init(
    "UIApplicationDidBecomeActiveNotification")
  nonisolated public static let willResignActiveNotification: Notification.Name = .init(
    "UIApplicationWillResignActiveNotification")
  nonisolated public static let didEnterBackgroundNotification: Notification.Name = .init(
    "UIApplicationDidEnterBackgroundNotification")
  nonisolated public static let willEnterForegroundNotification: Notification.Name = .init(
    "UIApplicationWillEnterForegroundNotification")
  nonisolated public static let willTerminateNotification: Notification.Name = .init(
    "UIApplicationWillTerminateNotification")
}

extension ScenePhase {
  /// What UIKit posts as an app goes from this phase to another, in order.
  package func notifications(onChangingTo new: ScenePhase) -> [Notification.Name] {
    guard new != self else { return [] }
    let leaving: [ScenePhase: Notification.Name] = [
      .active: UIApplication.willResignActiveNotification, .background: UIApplication.willEnterForegroundNotification,
    ]
    let entering: [ScenePhase: Notification.Name] = [
      .active: UIApplication.didBecomeActiveNotification, .background: UIApplication.didEnterBackgroundNotification,
    ]
    return [leaving[self], entering[new]].compactMap(\.self)
  }
}
