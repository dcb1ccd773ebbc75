import Foundation
import TrellisAccessibility
import TrellisCore

/// Answers screen readers for an app, in AT-SPI's terms. It knows nothing of the bus that carries its messages.
///
/// Until a client listens for events or asks about a window, it builds nothing and sends nothing.
@MainActor
package final class ScreenReaderService {
  /// What the registry must be given, for clients to find the app.
  package var root: BusValue { .reference(to: Accessible.rootID) }
  /// What the registry answers with.
  package var desktop: BusValue? = nil
  package private(set) var isInUse: Bool = false

  private let appName: String
  private let send: (BusMessage) -> Void
  private var trees: [WindowTree] = []
  /// The registry numbers the apps.
  private var appNumber: BusValue = .int(0)
  /// Scrolling moves every object, so few clients want to hear of it.
  private var reportsBounds: Bool = false

  package init(appName: String, busName: String, send: @escaping (BusMessage) -> Void) {
    self.appName = appName
    self.send = send
    Address.busName = busName
  }

  package func add(_ window: any AssistedWindow) {
    let tree: WindowTree = WindowTree(window)
    trees.append(tree)
    (window.views?.services).map(Announcements.of)?.listener = { [weak self, id = tree.id] message in
      if self?.isInUse == true { self?.send(.event("Announcement", of: id, first: 1, data: .string(message))) }
    }
    guard isInUse else { return }
    send(.child(tree.id, at: trees.count - 1, of: Accessible.rootID, change: "add"))
    send(.event("Create", of: tree.id, data: .string(window.title), kind: "Window"))
    sendChanges()
  }

  package func remove(_ window: any AssistedWindow) {
    guard let index: Int = trees.firstIndex(where: { $0.window === window }) else { return }
    let tree: WindowTree = trees.remove(at: index)
    guard isInUse else { return }
    send(.event("Destroy", of: tree.id, data: .string(window.title), kind: "Window"))
    send(.child(tree.id, at: index, of: Accessible.rootID, change: "remove"))
    for id: Int in tree.objects.keys.sorted() { send(.removal(of: id)) }
  }

  /// Hears that a client wants some events, such as `Object:StateChanged`.
  package func noteListener(for events: String) {
    let parts: [Substring] = events.lowercased().filter { $0 != "-" }.split(separator: ":")
    reportsBounds = reportsBounds || parts == ["object"] || parts.contains("boundschanged")
    isInUse = true
    sendChanges()
  }

  /// Tells the clients, if there are any, what has changed since they were last told.
  package func sendChanges() {
    guard isInUse else { return }
    for tree: WindowTree in trees where tree.window?.isHeld != true {
      tree.refresh(reportingBounds: reportsBounds).forEach(send)
    }
  }

  package func answer(_ call: BusMessage) throws(BusError) -> [BusValue] {
    // Clients ask for each object as they need it.
    if call.path == Address.cache { return [.array([], of: "((so)(so)(so)iiassusau)")] }
    let id: Int? = Address.id(at: call.path)
    if id == Accessible.rootID { return try answerAsApp(call) }
    isInUse = true
    sendChanges()
    for (index, tree) in trees.enumerated() {
      guard let object: Accessible = id.flatMap({ tree.objects[$0] }) else { continue }
      guard tree.window?.isHeld != true || call.member.hasPrefix("Get") else {
        throw BusError("Failed", "The window is waiting for a dialog.")
      }
      let place: Int = tree.objects[object.parent]?.children.firstIndex(of: object.id) ?? index
      return try Responder(object: object, tree: tree, place: place).answer(call)
    }
    throw BusError("UnknownObject", "\(call.path) has gone.")
  }

  private func answerAsApp(_ call: BusMessage) throws(BusError) -> [BusValue] {
    var app: Accessible = Accessible(role: .application, name: appName, frame: .zero, states: [])
    app.children = trees.map(\.id)
    let own: [String: BusValue] = [
      "ToolkitName": .string("Trellis"), "Version": .string(""), "AtspiVersion": .string("2.1"), "Id": appNumber,
    ]
    let asked: [String?] = call.arguments.prefix(2).map(\.string)
    switch call.member {
    case "Set" where asked == ["org.a11y.atspi.Application", "Id"]:
      appNumber = .int(try call.int(2))
      return []
    case "Get" where asked.first == "org.a11y.atspi.Application":
      guard let value: BusValue = own[try call.string(1)] else { throw call.unknown }
      return [.variant(value)]
    case "GetAll" where asked.first == "org.a11y.atspi.Application": return [.properties(own)]
    case "Get" where asked.last == "Parent": return [.variant(desktop ?? .reference(to: nil))]
    // There is no faster way in than the bus.
    case "GetApplicationBusAddress": return [.string("")]
    case "GetLocale": return [.string(Locale.current.identifier)]
    default: return try Responder(object: app, tree: nil, place: -1).answer(call)
    }
  }
}
