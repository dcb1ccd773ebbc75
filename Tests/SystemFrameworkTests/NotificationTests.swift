import Testing

@testable import TrellisNotifications

@MainActor
private final class HandlerDelegate: NSObject, UNUserNotificationCenterDelegate {
  var responses: [String] = []

  func userNotificationCenter(
    _ center: UNUserNotificationCenter, willPresent notification: UNNotification,
    withCompletionHandler completionHandler: @escaping (UNNotificationPresentationOptions) -> Void
  ) {
    completionHandler(notification.request.identifier == "hidden" ? [] : [.banner])
  }

  func userNotificationCenter(
    _ center: UNUserNotificationCenter, didReceive response: UNNotificationResponse,
    withCompletionHandler completionHandler: @escaping () -> Void
  ) {
    responses.append("\(response.notification.request.identifier) \(response.actionIdentifier)")
    completionHandler()
  }
}

private final class AsyncDelegate: NSObject, UNUserNotificationCenterDelegate {
  nonisolated func userNotificationCenter(_ center: UNUserNotificationCenter, willPresent notification: UNNotification)
    async -> UNNotificationPresentationOptions
  { notification.request.identifier == "hidden" ? [] : [.list] }
}

@MainActor @Suite struct NotificationTests {
  private func center(on bus: PrivateBus) -> UNUserNotificationCenter {
    let address: String = bus.address
    return UNUserNotificationCenter(DesktopNotifier(appID: "com.example.Tea") { address })
  }

  private func request(
    _ name: String, after seconds: TimeInterval? = nil, _ write: (UNMutableNotificationContent) -> Void = { _ in }
  ) -> UNNotificationRequest {
    let content: UNMutableNotificationContent = UNMutableNotificationContent()
    content.title = name
    write(content)
    let trigger: UNNotificationTrigger? = seconds.map {
      UNTimeIntervalNotificationTrigger(timeInterval: $0, repeats: false)
    }
    return UNNotificationRequest(identifier: name, content: content, trigger: trigger)
  }

  @Test func withNoServiceAuthorizationIsDenied() async throws {
    let bus: PrivateBus = try PrivateBus()
    defer { bus.stop() }
    for center in [center(on: bus), .current()] {
      #expect(try await center.requestAuthorization(options: [.alert, .sound]) == false)
      #expect(await center.notificationSettings().authorizationStatus == .denied)
      await #expect(throws: UNError(.notificationsNotAllowed)) { try await center.add(request("Tea", after: 100)) }
      #expect(await center.pendingNotificationRequests() == [])
    }
  }

  @Test(arguments: [(["body-markup"], "&lt;b&gt;\u{338} &amp;amp;"), ([], "<b>\u{338} &amp;")])
  func textStaysText(capabilities: [String], sent: String) async throws {
    let service: NotificationService = try NotificationService(capabilities: capabilities)
    defer { service.bus.stop() }
    let center: UNUserNotificationCenter = center(on: service.bus)
    #expect(try await center.requestAuthorization(options: .alert))
    try await center.add(
      request("Tea") {
        $0.subtitle = "Green\0"
        $0.body = "<b>\u{338} &amp;"
        $0.sound = .default
        $0.badge = 3
      })
    #expect(
      service.log == [
        "Badge application://com.example.Tea.desktop {'count': 3, 'count-visible': True}",
        "0 Tea Green|\(sent) [] ['desktop-entry', 'sound-name', 'urgency']",
      ])
  }

  @Test func aPendingNotificationIsDeliveredReplacedAndRemoved() async throws {
    let service: NotificationService = try NotificationService()
    defer { service.bus.stop() }
    let center: UNUserNotificationCenter = center(on: service.bus)
    for name in ["Late", "Soon"] { try await center.add(request(name, after: 1000)) }
    #expect(await center.pendingNotificationRequests().map(\.identifier) == ["Late", "Soon"])
    try await center.add(request("Soon", after: 0.01))
    try await eventually { await center.deliveredNotifications().map(\.request.identifier) == ["Soon"] }
    #expect(await center.pendingNotificationRequests().map(\.identifier) == ["Late"])

    try await center.add(request("Soon"))
    #expect(await center.deliveredNotifications().count == 1)
    center.removePendingNotificationRequests(withIdentifiers: ["Late"])
    center.removeAllDeliveredNotifications()
    #expect(await center.pendingNotificationRequests() == [])
    #expect(await center.deliveredNotifications() == [])
    #expect(service.log.map { $0.prefix(7) } == ["0 Soon ", "1 Soon ", "Close 1"])
  }

  @Test func aRepeatingNotificationStaysPending() async throws {
    let service: NotificationService = try NotificationService()
    defer { service.bus.stop() }
    let center: UNUserNotificationCenter = center(on: service.bus)
    let second: Int = Calendar.current.component(.second, from: Date() + 3)
    let trigger: UNNotificationTrigger = UNCalendarNotificationTrigger(
      dateMatching: .init(second: second), repeats: true)
    try await center.add(UNNotificationRequest(identifier: "Tea", content: request("Tea").content, trigger: trigger))
    try await eventually { await center.deliveredNotifications().count == 1 }
    #expect(await center.pendingNotificationRequests().count == 1)
  }

  @Test func theDelegateChoosesWhatShowsAndHearsTheUser() async throws {
    let service: NotificationService = try NotificationService()
    defer { service.bus.stop() }
    let (center, delegate): (UNUserNotificationCenter, HandlerDelegate) = (center(on: service.bus), HandlerDelegate())
    center.delegate = delegate
    let actions: [UNNotificationAction] = [
      UNNotificationAction(identifier: "default", title: "Snooze"),
      UNTextInputNotificationAction(identifier: "reply", title: "Reply"),
    ]
    center.setNotificationCategories([
      UNNotificationCategory(identifier: "tea", actions: actions, intentIdentifiers: [], options: .customDismissAction)
    ])
    for name in ["hidden", "a", "b", "c"] { try await center.add(request(name) { $0.categoryIdentifier = "tea" }) }
    try await eventually { await center.deliveredNotifications().count == 3 }
    #expect(service.log[0].hasPrefix("0 a  ['default', '', 'app:default', 'Snooze']"))
    try service.send("Act", 1, "app:default")
    try service.send("Act", 2, "default")
    try service.send("Dismiss", 3)
    try await eventually { delegate.responses.count == 3 }
    #expect(
      delegate.responses == [
        "a default", "b " + UNNotificationDefaultActionIdentifier, "c " + UNNotificationDismissActionIdentifier,
      ])
    #expect(await center.deliveredNotifications() == [])
    #expect(
      service.log.filter { $0.hasPrefix("Activate") } == ["Activate /com/example/Tea {'activation-token': 'token2'}"])

    let other: AsyncDelegate = AsyncDelegate()
    center.delegate = other
    for name in ["hidden", "d"] { try await center.add(request(name)) }
    try await eventually { await center.deliveredNotifications().map(\.request.identifier) == ["d"] }
    withExtendedLifetime(other) {}
  }

  @Test func whatIsNotShownIsReported() async {
    let result: ExitTest.Result? = await #expect(processExitsWith: .success, observing: [\.standardErrorContent]) {
      try await NotificationTests().sendWhatCannotBeShown()
    }
    let errors: String = String(decoding: result?.standardErrorContent ?? [], as: UTF8.self)
    #expect(errors.ranges(of: "\"Refused\" was not shown").count == 1)
    #expect(errors.ranges(of: "sound was not played").count == 1)
  }

  private func sendWhatCannotBeShown() async throws {
    let service: NotificationService = try NotificationService()
    defer { service.bus.stop() }
    let center: UNUserNotificationCenter = center(on: service.bus)
    try await center.add(request("Refused") { $0.title = "Shown" })
    try await center.add(request("Refused"))
    for _ in 1...2 { try await center.add(request("") { $0.sound = .default }) }
    #expect(await center.deliveredNotifications().map(\.request.content.title) == ["Shown"])
    service.bus.stop()
    try await eventually { await center.notificationSettings().authorizationStatus == .denied }
  }

  @Test func aCalendarTriggerFindsItsNextDate() {
    func next(_ components: DateComponents) -> TimeInterval? {
      var components: DateComponents = components
      components.timeZone = TimeZone(secondsFromGMT: 3600)
      let trigger: UNNotificationTrigger = UNCalendarNotificationTrigger(dateMatching: components, repeats: false)
      return trigger.firstDate(after: Date(timeIntervalSince1970: 0))?.timeIntervalSince1970
    }
    #expect(next(DateComponents(hour: 9, minute: 30)) == 30_600)
    #expect(next(DateComponents(hour: 1, weekday: 6)) == 86_400)
    #expect(next(DateComponents(year: 1970, month: 1, day: 3, hour: 1, minute: 0)) == 172_800)
    #expect(next(DateComponents(year: 1969, month: 1, day: 3)) == nil)
    #expect(next(DateComponents(second: 0, nanosecond: 5)) == 60)
    #expect(next(DateComponents(nanosecond: 5)) == nil)
    #expect(next(DateComponents(hour: 9, minute: 30, quarter: 0)) == 30_600)
  }
}
