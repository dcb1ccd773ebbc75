import Foundation

/// Speaks to the desktop's notification service. Its calls wait for the answer, and belong to one queue.
final class DesktopNotifier {
  /// Names a notification that is shown. A service that is started again counts anew, and others on the bus may send
  /// signals, so the number alone is not enough.
  struct Ticket: Equatable, Sendable {
    let service: String
    let number: UInt32
  }

  enum Event: Sendable {
    case chose(action: String)
    /// It comes before a choice, and lets a window come to the front.
    case gaveToken(String)
    case dismissed
    /// It has left the screen without the user.
    case ended
  }

  private static let interface: String = "org.freedesktop.Notifications"
  /// Keeps the app's names for actions apart from `default`, which is the desktop's.
  private static let actionPrefix: String = "app:"

  /// Is called on any thread.
  var onEvent: @Sendable (Ticket, Event) -> Void = { _, _ in }
  private let appID: String?
  private let findAddress: @Sendable () -> String?
  private lazy var bus: NotificationBus? = connect()

  init(appID: String?, findAddress: @escaping @Sendable () -> String?) {
    self.appID = appID
    self.findAddress = findAddress
  }

  /// What the service can do, or `nil` if there is none.
  func capabilities() -> [String]? {
    if case .texts(let names) = bus?.call(Self.interface, "GetCapabilities")?.first { names } else { nil }
  }

  func show(
    _ content: UNNotificationContent, actions: [UNNotificationAction], isSilent: Bool, replacing old: Ticket?
  ) -> Ticket? {
    guard let capabilities: [String] = capabilities(), let service: String = owner(of: Self.interface) else {
      return nil
    }
    var body: String = [content.subtitle, content.body].filter { !$0.isEmpty }.joined(separator: "\n")
    if capabilities.contains("body-markup") { body = Self.escapingMarkup(body) }
    let buttons: [String] = ["default", ""] + actions.flatMap { [Self.actionPrefix + $0.identifier, $0.title] }
    let values: [BusValue] = [
      .text(Self.appName), .uint32(old?.service == service ? old?.number ?? 0 : 0), .text(appID ?? ""),
      .text(content.title.isEmpty ? Self.appName : content.title), .text(body),
      .texts(capabilities.contains("actions") ? buttons : []), .dictionary(hints(for: content, isSilent: isSilent)),
      .int32(-1),
    ]
    guard case .uint32(let number) = bus?.call(Self.interface, "Notify", at: service, values)?.first else { return nil }
    return Ticket(service: service, number: number)
  }

  func close(_ ticket: Ticket) {
    bus?.call(Self.interface, "CloseNotification", at: ticket.service, [.uint32(ticket.number)])
  }

  /// Returns whether the docks on the bus have been told.
  func setBadge(_ count: Int) -> Bool {
    guard let appID, capabilities() != nil else { return false }
    let badge: BusValue = .dictionary(["count": .int64(Int64(count)), "count-visible": .bool(count > 0)])
    return bus?.emit("com.canonical.Unity.LauncherEntry", "Update", [.text("application://\(appID).desktop"), badge])
      == true
  }

  /// Brings the app's window to the front, as a second launch does. An app in a terminal has no name on the bus.
  func activateApp(token: String?) {
    guard let appID, let app: String = owner(of: appID) else { return }
    let details: BusValue = .dictionary(token.map { ["activation-token": .text($0)] } ?? [:])
    bus?.call("org.freedesktop.Application", "Activate", at: app, object: appID, [details])
  }

  private func owner(of name: String) -> String? {
    let reply: [BusValue]? = bus?.call("org.freedesktop.DBus", "GetNameOwner", [.text(name)])
    return if case .text(let owner) = reply?.first { owner } else { nil }
  }

  private static var appName: String {
    ["CFBundleDisplayName", "CFBundleName"].compactMap { Bundle.main.object(forInfoDictionaryKey: $0) as? String }.first
      ?? ProcessInfo.processInfo.processName
  }

  /// By scalars, since a sign with a combining mark after it is another character but still markup.
  private static func escapingMarkup(_ text: String) -> String {
    let entities: [Unicode.Scalar: String] = ["&": "&amp;", "<": "&lt;", ">": "&gt;"]
    return text.unicodeScalars.map { entities[$0] ?? String($0) }.joined()
  }

  private func hints(for content: UNNotificationContent, isSilent: Bool) -> [String: BusValue] {
    let level: UNNotificationInterruptionLevel = content.interruptionLevel
    var hints: [String: BusValue] = ["urgency": .byte(level == .passive ? 0 : level == .critical ? 2 : 1)]
    hints["desktop-entry"] = appID.map(BusValue.text)
    hints["image-path"] = content.attachments.first.map { .text($0.url.absoluteString) }
    if isSilent || content.sound == nil {
      hints["suppress-sound"] = .bool(true)
    } else if let file: URL = content.sound?.file {
      hints["sound-file"] = .text(file.path)
    } else {
      hints["sound-name"] = .text("message-new-instant")
    }
    return hints
  }

  private func connect() -> NotificationBus? {
    guard let address: String = findAddress() else { return nil }
    let bus: NotificationBus? = NotificationBus(address: address) { [onEvent] signal in
      guard case .uint32(let number) = signal.values.first, let event: Event = Self.event(in: signal) else { return }
      onEvent(Ticket(service: signal.sender, number: number), event)
    }
    let rule: String = "type='signal',sender='\(Self.interface)',interface='\(Self.interface)'"
    bus?.call("org.freedesktop.DBus", "AddMatch", [.text(rule)])
    return bus
  }

  private static func event(in signal: NotificationBus.Signal) -> Event? {
    switch (signal.name, signal.values.last) {
    case ("ActionInvoked", .text("default")): .chose(action: UNNotificationDefaultActionIdentifier)
    case ("ActionInvoked", .text(let key)): .chose(action: String(key.trimmingPrefix(actionPrefix)))
    case ("ActivationToken", .text(let token)): .gaveToken(token)
    case ("NotificationClosed", .uint32(2)): .dismissed
    case ("NotificationClosed", _): .ended
    default: nil
    }
  }
}
