import Foundation
import TrellisCore

/// A column of a table: a heading, a view for each row, and perhaps a way to sort by it.
public struct TableColumn<RowValue: Identifiable, Sort: SortComparator, Content: View, Label: View> {
  private var column: AnyColumn<RowValue, Sort>

  init(_ label: Text, sort: ColumnSort<Sort>?, content: @escaping (RowValue) -> Content) {
    column = AnyColumn(traits: ColumnTraits(label: label), sort: sort) { AnyView(content($0)) }
  }

  /// Fixes the column's width, or with `nil` lets it share the table's.
  public func width(_ width: CGFloat? = nil) -> TableColumn { self.width(min: width, ideal: width, max: width) }

  /// Lets the column share the table's width, and the user resize it, within bounds.
  public func width(min: CGFloat? = nil, ideal: CGFloat? = nil, max: CGFloat? = nil) -> TableColumn {
    changing { $0.width = CellWidth(minimum: min, ideal: ideal, maximum: max) }
  }

  func changing(_ change: (inout ColumnTraits) -> Void) -> TableColumn {
    var copy: TableColumn = self
    change(&copy.column.traits)
    return copy
  }
}

extension TableColumn: TableColumnContent {
  public typealias TableRowValue = RowValue
  public typealias TableColumnSortComparator = Sort

  public var tableColumnBody: _TableColumns<RowValue, Sort> { _columns }
  public var _columns: _TableColumns<RowValue, Sort> { _TableColumns(columns: [column]) }
}

/// A column, whatever its views are.
struct AnyColumn<Row, Sort: SortComparator> {
  var traits: ColumnTraits
  let sort: ColumnSort<Sort>?
  let cell: (Row) -> AnyView
}

/// How a column sorts its table.
struct ColumnSort<Sort: SortComparator> {
  let comparator: Sort
  /// Whether a comparator in the table's order stands for this column, in either direction.
  let matches: (Sort) -> Bool

  init(_ comparator: Sort) {
    self.comparator = comparator
    matches = { other in
      var turned: Sort = other
      turned.order = comparator.order
      return turned == comparator
    }
  }

  /// Strings sort as they do in a file manager.
  init<Row, Value: Comparable>(by keyPath: KeyPath<Row, Value>) where Sort == KeyPathComparator<Row> {
    if let strings = keyPath as? KeyPath<Row, String> {
      comparator = KeyPathComparator(sendable(strings), comparator: .localizedStandard)
    } else {
      comparator = KeyPathComparator(sendable(keyPath))
    }
    matches = { $0.keyPath as AnyKeyPath == keyPath }
  }

  init<Row, Comparator: SortComparator>(by keyPath: KeyPath<Row, Comparator.Compared>, comparator: Comparator)
  where Sort == KeyPathComparator<Row> {
    self.comparator = KeyPathComparator(sendable(keyPath), comparator: comparator)
    matches = { $0.keyPath as AnyKeyPath == keyPath }
  }
}

/// Foundation asks for a sendable key path, and SwiftUI's initializers do not. The marker has no layout of its own.
private func sendable<Root, Value>(_ keyPath: KeyPath<Root, Value>) -> KeyPath<Root, Value> & Sendable {
  unsafeBitCast(keyPath, to: (KeyPath<Root, Value> & Sendable).self)
}
