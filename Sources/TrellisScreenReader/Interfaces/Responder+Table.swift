import TrellisCore

// The rows of lists and tables. A row's number counts all the rows, and only those that are built have objects.
extension Responder {
  var selectedRows: [Accessible] { children.filter { $0.states.contains(.selected) } }

  func answerAsSelection(_ call: BusMessage) throws(BusError) -> [BusValue] {
    switch call.member {
    case "GetSelectedChild": return [.reference(to: selectedRows[ifPresent: try call.int(0)]?.id)]
    case "IsChildSelected": return [.bool(children[ifPresent: try call.int(0)]?.states.contains(.selected) == true)]
    case "SelectChild": return [.bool(select(children[ifPresent: try call.int(0)]))]
    case "DeselectChild", "DeselectSelectedChild", "SelectAll", "ClearSelection": return [.bool(false)]
    default: throw call.unknown
    }
  }

  /// Clicks a row.
  private func select(_ row: Accessible?) -> Bool {
    guard let row, row.states.contains(.selectable), let click: () -> Void = row.actions.first?.perform else {
      return false
    }
    return act(on: row) { _ in
      click()
      return true
    }
  }

  // MARK: Tables

  /// The first row of a table is that of its headings.
  private func headings(of table: Accessible?) -> [Accessible] {
    (table?.children.first).flatMap { tree?.objects[$0] }.flatMap { tree?.children(of: $0) } ?? []
  }

  private func row(_ number: Int) -> Accessible? {
    children.dropFirst().first { tree?.place(ofRow: $0)?.item == number }
  }

  var tableProperties: [String: BusValue] {
    [
      "NRows": .int(children.dropFirst().first.flatMap { tree?.place(ofRow: $0)?.count } ?? 0),
      "NColumns": .int(headings(of: object).count), "NSelectedRows": .int(selectedRows.count),
      "NSelectedColumns": .int(0), "Caption": .reference(to: nil), "Summary": .reference(to: nil),
    ]
  }

  func answerAsTable(_ call: BusMessage) throws(BusError) -> [BusValue] {
    let headings: [Accessible] = headings(of: object)
    let width: Int = max(1, headings.count)
    switch call.member {
    case "GetAccessibleAt": return [.reference(to: row(try call.int(0))?.children[ifPresent: try call.int(1)])]
    case "GetIndexAt": return [.int(try call.int(0) * width + call.int(1))]
    case "GetRowAtIndex": return [.int(try call.int(0) / width)]
    case "GetColumnAtIndex": return [.int(try call.int(0) % width)]
    case "GetColumnHeader": return [.reference(to: headings[ifPresent: try call.int(0)]?.id)]
    case "GetColumnDescription": return [.string(headings[ifPresent: try call.int(0)]?.name ?? "")]
    case "GetRowHeader": return [.reference(to: nil)]
    case "GetRowDescription": return [.string("")]
    case "GetRowExtentAt", "GetColumnExtentAt": return [.int(1)]
    case "GetSelectedRows":
      return [.array(selectedRows.compactMap { tree?.place(ofRow: $0).map { .int($0.item) } }, of: "i")]
    case "GetSelectedColumns": return [.array([], of: "i")]
    case "IsRowSelected", "IsSelected": return [.bool(row(try call.int(0))?.states.contains(.selected) == true)]
    case "AddRowSelection": return [.bool(select(row(try call.int(0))))]
    case "IsColumnSelected", "AddColumnSelection", "RemoveRowSelection", "RemoveColumnSelection": return [.bool(false)]
    default: throw call.unknown
    }
  }

  // MARK: Cells

  private var ownRow: Accessible? { tree?.objects[object.parent] }
  private var rowNumber: Int { ownRow.flatMap { tree?.place(ofRow: $0)?.item } ?? -1 }

  var cellProperties: [String: BusValue] {
    [
      "Position": .tuple([.int(rowNumber), .int(place)]), "RowSpan": .int(1), "ColumnSpan": .int(1),
      "Table": .reference(to: ownRow?.parent),
    ]
  }

  func answerAsCell(_ call: BusMessage) throws(BusError) -> [BusValue] {
    switch call.member {
    case "GetRowColumnSpan": return [.int(rowNumber), .int(place), .int(1), .int(1)]
    case "GetRowHeaderCells": return [.references(to: [])]
    case "GetColumnHeaderCells":
      let heading: Accessible? = headings(of: ownRow.flatMap { tree?.objects[$0.parent] })[ifPresent: place]
      return [.references(to: heading.map { [$0.id] } ?? [])]
    default: throw call.unknown
    }
  }
}
