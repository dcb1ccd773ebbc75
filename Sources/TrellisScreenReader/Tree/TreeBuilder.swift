import Foundation
import TrellisAccessibility
import TrellisCore

/// Turns one frame's semantics into objects, which keep the ids that they had in the frame before.
@MainActor
struct TreeBuilder {
  /// What stays the same about an object from frame to frame. Clients remember a role, so a new role is a new object.
  struct Key: Hashable {
    /// The identity of its element. For an object that has none, it is the negated id of the parent.
    let owner: Int
    let role: Role
    var occurrence: Int = 0
  }

  /// A chart with more marks than this shows so many, evenly spread. Nobody can listen to more.
  static let mostMarks: Int = 1000

  private static var lastID: Int = Accessible.rootID

  private(set) var objects: [Int: Accessible] = [:]
  private(set) var ids: [Key: Int] = [:]
  /// Parents first, in reading order.
  private(set) var order: [Int] = []
  private let formerIDs: [Key: Int]
  private var counts: [Key: Int] = [:]
  /// What is outside it is not showing.
  private var area: CGRect

  static func newID() -> Int {
    lastID += 1
    return lastID
  }

  init(window: Accessible, semantics: [SemanticsNode], formerIDs: [Key: Int]) {
    self.formerIDs = formerIDs
    area = window.frame
    objects[window.id] = window
    add(semantics, to: window.id, in: .window)
  }

  private mutating func add(_ nodes: [SemanticsNode], to parent: Int, in surroundings: Surroundings) {
    var chart: Int? = nil
    for node: SemanticsNode in Self.thinned(nodes).spoken {
      guard node.role != .mark || objects[parent]?.role == .chart else {
        chart = addMark(node, to: chart ?? insert(Accessible(role: .chart, name: "", frame: node.frame), into: parent))
        continue
      }
      chart = nil
      let isModal: Bool = node.details.addedTraits.contains(.isModal)
      // The rows of a form only arrange its controls.
      let isFormRow: Bool = surroundings == .form && node.role == .row && node.isContainer && node.label == nil
      if node.details.states.contains(.isTable), addTable(node, to: parent) { continue }
      guard isModal || node.isElement && !isFormRow else {
        add(node.children, to: parent, in: surroundings)
        continue
      }
      // A popup can be outside its window.
      let outer: CGRect = exchange(&area, with: isModal ? node.frame : area)
      let object: Accessible = Accessible(node, in: surroundings, window: area)
      let id: Int = insert(object, into: parent)
      let inner: [Role: Surroundings] = [.menu: .menu, .listBox: .list, .form: .form, .panel: surroundings]
      if !node.isLeaf { add(node.children, to: id, in: inner[object.role] ?? .window) }
      area = outer
    }
  }

  /// A chart with no descriptor has no node of its own, so its object is as large as its marks.
  private mutating func addMark(_ node: SemanticsNode, to chart: Int) -> Int {
    insert(Accessible(node, in: .window, window: area), into: chart)
    let frame: CGRect = objects[chart]?.frame.union(node.frame) ?? node.frame
    objects[chart]?.frame = frame
    return chart
  }

  private static func thinned(_ nodes: [SemanticsNode]) -> [SemanticsNode] {
    let count: Int = nodes.count { $0.role == .mark }
    guard count > mostMarks else { return nodes }
    var place: Int = -1
    return nodes.filter { node in
      guard node.role == .mark else { return true }
      place += 1
      return place * mostMarks % count < mostMarks
    }
  }

  @discardableResult
  private mutating func insert(_ new: Accessible, into parent: Int) -> Int {
    let identity: Int = new.source?.identity ?? 0
    var key: Key = Key(owner: identity == 0 ? -parent : identity, role: new.role)
    let occurrence: Int = counts[key, default: 0]
    counts[key] = occurrence + 1
    key.occurrence = occurrence
    var object: Accessible = new
    object.id = formerIDs[key] ?? Self.newID()
    object.parent = parent
    ids[key] = object.id
    objects[object.id] = object
    objects[parent]?.children.append(object.id)
    order.append(object.id)
    return object.id
  }

  /// A table's views have no cells, which would cost every app. What a row shows goes to the heading that is above it.
  ///
  /// Returns false for a table that shows no headings, which is then a list.
  private mutating func addTable(_ node: SemanticsNode, to parent: Int) -> Bool {
    func elements(_ nodes: [SemanticsNode]) -> [SemanticsNode] {
      nodes.spoken.flatMap { $0.isElement ? [$0] : elements($0.children) }
    }
    let parts: [SemanticsNode] = elements(node.children)
    let headings: [SemanticsNode] = parts.filter { $0.role != .list }
    guard let list: SemanticsNode = parts.first(where: { $0.role == .list }), !headings.isEmpty else { return false }
    var whole: Accessible = Accessible(role: .table, name: node.label ?? "", frame: node.frame, source: list)
    whole.source?.identifier = node.identifier
    whole.states.insert(.focusable)
    let table: Int = insert(whole, into: parent)
    let top: CGRect = headings.reduce(.null) { $0.union($1.frame) }
    let headingRow: Int = insert(Accessible(role: .tableRow, name: "", frame: top), into: table)
    for heading: SemanticsNode in headings {
      var object: Accessible = Accessible(
        role: .tableColumnHeader, name: heading.label ?? "", frame: heading.frame, source: heading)
      object.description = heading.details.value ?? ""
      insert(object, into: headingRow)
    }
    for row: SemanticsNode in elements(list.children) {
      let object: Accessible = Accessible(row, in: .table, window: area)
      let id: Int = insert(object, into: table)
      if object.role == .tableRow { addCells(of: object, id: id, parts: elements(row.children), under: headings) }
    }
    return true
  }

  private mutating func addCells(of row: Accessible, id: Int, parts: [SemanticsNode], under headings: [SemanticsNode]) {
    let columns: [Int?: [SemanticsNode]] = Dictionary(grouping: parts) { part in
      func distance(_ index: Int) -> CGFloat {
        max(headings[index].frame.minX - part.frame.midX, part.frame.midX - headings[index].frame.maxX)
      }
      return headings.indices.min { distance($0) < distance($1) }
    }
    for (index, heading) in headings.enumerated() {
      let inside: [SemanticsNode] = columns[index] ?? []
      let frame: CGRect = CGRect(
        x: heading.frame.minX, y: row.frame.minY, width: heading.frame.width, height: row.frame.height)
      var cell: Accessible = Accessible(
        role: .tableCell, name: inside.compactMap(\.label).joined(separator: ", "), frame: frame)
      if !row.states.contains(.showing) { cell.states.remove(.showing) }
      add(inside.filter { $0.role != .text }, to: insert(cell, into: id), in: .window)
    }
  }
}
