import Foundation

/// The paths of AT-SPI's objects, and the name that this process has on its bus.
@MainActor
enum Address {
  static let prefix: String = "/org/a11y/atspi/accessible/"
  static let cache: String = "/org/a11y/atspi/cache"
  static var busName: String = ""

  static func path(of id: Int) -> String { prefix + (id == Accessible.rootID ? "root" : "\(id)") }

  static func id(at path: String) -> Int? {
    guard path.hasPrefix(prefix) else { return nil }
    return path == prefix + "root" ? Accessible.rootID : Int(path.dropFirst(prefix.count))
  }
}

@MainActor
extension BusValue {
  /// With `nil`, it refers to no object.
  static func reference(to id: Int?) -> BusValue {
    .tuple([.string(Address.busName), .path(id.map(Address.path) ?? "/org/a11y/atspi/null")])
  }

  static func references(to ids: [Int]) -> BusValue { .array(ids.map(reference), of: "(so)") }

  static func rect(_ frame: CGRect) -> BusValue {
    .tuple([frame.minX, frame.minY, frame.width, frame.height].map { .int32(Int32(exactly: $0.rounded()) ?? 0) })
  }
}

@MainActor
extension BusMessage {
  /// All events have these arguments. Each kind gives them a meaning of its own.
  static func event(
    _ member: String, of id: Int, detail: String = "", first: Int = 0, second: Int = 0, data: BusValue = .int(0),
    kind: String = "Object"
  ) -> BusMessage {
    BusMessage(
      path: Address.path(of: id), interface: "org.a11y.atspi.Event." + kind, member: member,
      arguments: [.string(detail), .int(first), .int(second), .variant(data), .properties([:])])
  }

  static func child(_ child: Int, at index: Int, of parent: Int, change: String) -> BusMessage {
    .event("ChildrenChanged", of: parent, detail: change, first: index, data: .reference(to: child))
  }

  /// Has clients forget an object.
  static func removal(of id: Int) -> BusMessage {
    BusMessage(
      path: Address.cache, interface: "org.a11y.atspi.Cache", member: "RemoveAccessible",
      arguments: [.reference(to: id)])
  }
}
