import Foundation
import TrellisCore

/// Answers one call to one object. Each of AT-SPI's interfaces has its own file.
@MainActor
struct Responder {
  enum Interface: String, CaseIterable {
    case accessible = "Accessible"
    case application = "Application"
    case component = "Component"
    case action = "Action"
    case value = "Value"
    case text = "Text"
    case editableText = "EditableText"
    case selection = "Selection"
    case table = "Table"
    case tableCell = "TableCell"

    var name: String { "org.a11y.atspi." + rawValue }
  }

  let object: Accessible
  /// `nil` for the app itself.
  let tree: WindowTree?
  /// Among its parent's children.
  let place: Int

  var children: [Accessible] { tree?.children(of: object) ?? [] }

  /// Clients remember these, so they depend on little but the role.
  private var interfaces: [Interface] {
    Interface.allCases.filter { interface in
      switch interface {
      case .accessible: true
      case .application: tree == nil
      case .component: tree != nil
      case .action: object.role.isRow || !object.actions.isEmpty
      case .value: object.range != nil
      case .text: object.text != nil
      case .editableText: object.role.isEditable
      case .selection: object.role.hasRows
      case .table: object.role == .table
      case .tableCell: object.role == .tableCell
      }
    }
  }

  func answer(_ call: BusMessage) throws(BusError) -> [BusValue] {
    if call.interface == "org.freedesktop.DBus.Properties" { return try answerForProperty(call) }
    switch interfaces.first(where: { $0.name == call.interface }) {
    case .accessible: return try answerAsAccessible(call)
    case .component: return try answerAsComponent(call)
    case .action: return try answerAsAction(call)
    case .text: return try answerAsText(call)
    case .editableText: return try answerAsEditableText(call)
    case .selection: return try answerAsSelection(call)
    case .table: return try answerAsTable(call)
    case .tableCell: return try answerAsCell(call)
    case .application, .value, nil: throw call.unknown
    }
  }

  /// Returns whether it could be done.
  func act(on target: Accessible? = nil, _ action: (ViewGraph) -> Bool) -> Bool {
    tree?.act(on: target ?? object, action) == true
  }

  private func answerForProperty(_ call: BusMessage) throws(BusError) -> [BusValue] {
    let name: String = try call.string(0)
    guard let interface: Interface = interfaces.first(where: { $0.name == name }) else {
      throw BusError("UnknownInterface", "\(call.path) has no interface \(name).")
    }
    if call.member == "GetAll" { return [.properties(properties(of: interface))] }
    let property: String = try call.string(1)
    guard let value: BusValue = properties(of: interface)[property] else {
      throw BusError("UnknownProperty", "\(name) has no property \(property).")
    }
    if call.member == "Get" { return [.variant(value)] }
    guard call.member == "Set", property == "CurrentValue" else {
      throw BusError("PropertyReadOnly", "\(property) cannot be set.")
    }
    guard setValue(try call.argument(2, \.double)) else { throw BusError("Failed", "The value cannot be changed now.") }
    return []
  }

  private func properties(of interface: Interface) -> [String: BusValue] {
    switch interface {
    case .accessible:
      [
        "Name": .string(object.name), "Description": .string(object.description),
        "Parent": .reference(to: tree == nil ? nil : object.parent), "ChildCount": .int(object.children.count),
        "Locale": .string(Locale.current.identifier), "AccessibleId": .string(object.source?.identifier ?? ""),
        "HelpText": .string(""),
      ]
    case .action: ["NActions": .int(object.actions.count)]
    case .value: valueProperties
    case .text: textProperties
    case .selection: ["NSelectedChildren": .int(selectedRows.count)]
    case .table: tableProperties
    case .tableCell: cellProperties
    case .application, .component, .editableText: [:]
    }
  }

  private func answerAsAccessible(_ call: BusMessage) throws(BusError) -> [BusValue] {
    switch call.member {
    case "GetChildAtIndex": return [.reference(to: object.children[ifPresent: try call.int(0)])]
    case "GetChildren": return [.references(to: object.children)]
    case "GetIndexInParent": return [.int(place)]
    case "GetRelationSet": return [.array([], of: "(ua(so))")]
    case "GetRole": return [.uint32(object.role.rawValue)]
    case "GetRoleName", "GetLocalizedRoleName": return [.string(object.role.name)]
    case "GetApplication": return [.reference(to: Accessible.rootID)]
    case "GetInterfaces": return [.strings(interfaces.map(\.name))]
    case "GetState":
      let bits: UInt64 = object.states.reduce(0) { $0 | 1 << UInt64($1.rawValue) }
      return [.array([.uint32(UInt32(truncatingIfNeeded: bits)), .uint32(UInt32(bits >> 32))], of: "u")]
    case "GetAttributes":
      var attributes: [String: String] = object.attributes
      if object.role.isRow, let (item, count) = tree?.place(ofRow: object) {
        attributes["posinset"] = "\(item + 1)"
        attributes["setsize"] = "\(count)"
      }
      return [.dictionary(attributes)]
    default: throw call.unknown
    }
  }
}

extension Array {
  subscript(ifPresent index: Int) -> Element? { indices.contains(index) ? self[index] : nil }
}
