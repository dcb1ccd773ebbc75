import Foundation
import TrellisFoundation
import TrellisGraph

/// Keeps the pending and the delivered notifications. All its state belongs to one queue, which `run` leads to, so
/// calls take effect in their order and never wait for the desktop on the caller's thread.
final class Scheduler: @unchecked Sendable {
  private struct Pending {
    let request: UNNotificationRequest
    let timer: any DispatchSourceTimer
  }

  let desktop: DesktopNotifier
  var categories: Set<UNNotificationCategory> = []
  private let queue: DispatchQueue = DispatchQueue(label: "notifications")
  private weak var center: UNUserNotificationCenter? = nil
  private var delivered: [(notification: UNNotification, ticket: DesktopNotifier.Ticket)] = []
  /// What the desktop has given for the click that it is about to tell of.
  private var activationToken: String? = nil
  private var hasReportedLoneSound: Bool = false
  /// Apart from the queue, which the end of the app must not wait for.
  private let pendingCount: Locked<Int> = Locked(0)
  private var pending: [Pending] = [] {
    didSet { pendingCount.withValue { $0 = pending.count } }
  }

  init(_ desktop: DesktopNotifier) {
    self.desktop = desktop
  }

  var pendingRequests: [UNNotificationRequest] { pending.map(\.request) }
  var deliveredNotifications: [UNNotification] { delivered.map(\.notification) }

  func start(for center: UNUserNotificationCenter) {
    self.center = center
    desktop.onEvent = { [weak self] ticket, event in self?.run { $0.handle(event, of: ticket) } }
  }

  func run(_ body: @escaping @Sendable (Scheduler) -> Void) { queue.async { body(self) } }

  func result<Result: Sendable>(of body: @escaping @Sendable (Scheduler) -> Result) async -> Result {
    await withCheckedContinuation { continuation in run { continuation.resume(returning: body($0)) } }
  }

  /// Returns false if the desktop shows no notifications.
  func add(_ request: UNNotificationRequest) -> Bool {
    guard desktop.capabilities() != nil else { return false }
    removePending { $0 == request.identifier }
    if request.trigger == nil { announce(request) } else { schedule(request, after: Date()) }
    return true
  }

  func removePending(where isChosen: (String) -> Bool) {
    for entry in pending where isChosen(entry.request.identifier) { entry.timer.cancel() }
    pending.removeAll { isChosen($0.request.identifier) }
  }

  func removeDelivered(where isChosen: (String) -> Bool) {
    for entry in delivered where isChosen(entry.notification.request.identifier) { desktop.close(entry.ticket) }
    delivered.removeAll { isChosen($0.notification.request.identifier) }
  }

  /// For when the app ends.
  func reportLoss() {
    let count: Int = pendingCount.withValue { $0 }
    guard count > 0 else { return }
    Diagnostic(
      summary: "The app has ended, so \(count) pending notification\(count == 1 ? "" : "s") will not be shown.",
      hint: "Linux desktops do not schedule notifications. Add them again each time that the app starts."
    ).writeToStandardError()
  }

  private func schedule(_ request: UNNotificationRequest, after start: Date) {
    guard let date: Date = request.trigger?.firstDate(after: start) else { return }
    let timer: any DispatchSourceTimer = DispatchSource.makeTimerSource(queue: queue)
    // The wall clock also runs while the computer sleeps.
    timer.schedule(wallDeadline: .now() + date.timeIntervalSinceNow)
    timer.setEventHandler { [weak self] in
      self?.removePending { $0 == request.identifier }
      if request.trigger?.repeats == true { self?.schedule(request, after: max(date, Date())) }
      self?.announce(request)
    }
    pending.append(Pending(request: request, timer: timer))
    timer.resume()
  }

  private func announce(_ request: UNNotificationRequest) {
    let notification: UNNotification = UNNotification(request)
    guard let center, center.delegate != nil else { return present(notification, as: .everything) }
    DispatchQueue.main.async {
      let present: @Sendable (UNNotificationPresentationOptions) -> Void = { options in
        self.run { $0.present(notification, as: options) }
      }
      guard let delegate = center.delegate else { return present(.everything) }
      delegate.userNotificationCenter(center, willPresent: notification, withCompletionHandler: present)
    }
  }

  private func present(_ notification: UNNotification, as options: UNNotificationPresentationOptions) {
    let content: UNNotificationContent = notification.request.content
    if options.contains(.badge), let badge: NSNumber = content.badge { _ = desktop.setBadge(badge.intValue) }
    guard !options.isDisjoint(with: [.alert, .banner, .list]), content.hasText else {
      if options.contains(.sound), content.sound != nil { reportLoneSound() }
      return
    }
    let old: Int? = delivered.firstIndex { $0.notification.request.identifier == notification.request.identifier }
    let ticket: DesktopNotifier.Ticket? = desktop.show(
      content, actions: category(of: notification)?.actions.filter(\.isOffered) ?? [],
      isSilent: !options.contains(.sound), replacing: old.map { delivered[$0].ticket })
    guard let ticket else {
      return Diagnostic(
        summary: "The notification \(notification.request.identifier.debugDescription) was not shown.",
        hint: "The desktop's notification service refused it, did not answer, or has gone."
      ).writeToStandardError()
    }
    if let old { delivered.remove(at: old) }
    delivered.append((notification, ticket))
  }

  private func reportLoneSound() {
    guard !exchange(&hasReportedLoneSound, with: true) else { return }
    Diagnostic(
      summary: "A notification's sound was not played, since a desktop plays one only with a banner.",
      hint: "Give the notification text and present it as a banner, or play the sound with AVAudioPlayer."
    ).writeToStandardError()
  }

  private func category(of notification: UNNotification) -> UNNotificationCategory? {
    categories.first { $0.identifier == notification.request.content.categoryIdentifier }
  }

  private func handle(_ event: DesktopNotifier.Event, of ticket: DesktopNotifier.Ticket) {
    guard let index: Int = delivered.firstIndex(where: { $0.ticket == ticket }) else { return }
    if case .gaveToken(let token) = event {
      activationToken = token
      return
    }
    let token: String? = activationToken.take()
    let notification: UNNotification = delivered.remove(at: index).notification
    let action: String
    switch event {
    case .chose(let identifier):
      action = identifier
      let button: UNNotificationAction? = category(of: notification)?.actions.first { $0.identifier == identifier }
      if action == UNNotificationDefaultActionIdentifier || button?.options.contains(.foreground) == true {
        desktop.activateApp(token: token)
      }
    case .dismissed where category(of: notification)?.options.contains(.customDismissAction) == true:
      action = UNNotificationDismissActionIdentifier
    case .dismissed, .ended, .gaveToken:
      return
    }
    let response: UNNotificationResponse = UNNotificationResponse(to: notification, action: action)
    guard let center else { return }
    DispatchQueue.main.async { center.delegate?.userNotificationCenter(center, didReceive: response) {} }
  }
}

extension UNNotificationContent {
  /// One with none only sets the badge.
  fileprivate var hasText: Bool { !(title + subtitle + body).isEmpty }
}
