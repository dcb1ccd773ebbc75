import Foundation
import TrellisCore

/// Some columns of a table.
public protocol TableColumnContent<TableRowValue, TableColumnSortComparator> {
  associatedtype TableRowValue: Identifiable
  associatedtype TableColumnSortComparator: SortComparator

  var _columns: _TableColumns<TableRowValue, TableColumnSortComparator> { get }
}

/// The columns that a builder has gathered.
public struct _TableColumns<TableRowValue: Identifiable, TableColumnSortComparator: SortComparator>: TableColumnContent
{
  let columns: [AnyColumn<TableRowValue, TableColumnSortComparator>]

  public var _columns: Self { self }
}

/// Gathers the columns of a table from the statements of a closure.
@resultBuilder
public struct TableColumnBuilder<RowValue: Identifiable, Sort: SortComparator> {
  public typealias Columns = _TableColumns<RowValue, Sort>

  public static func buildExpression<Content: View, Label: View>(_ column: TableColumn<RowValue, Sort, Content, Label>)
    -> Columns
  {
    column._columns
  }

  /// A column that does not sort can be in a table that does.
  @_disfavoredOverload
  public static func buildExpression<Content: View, Label: View>(_ column: TableColumn<RowValue, Never, Content, Label>)
    -> Columns
  {
    Columns(
      columns: column._columns.columns.map {
        AnyColumn(label: $0.label, sort: nil, width: $0.width, cell: $0.cell)
      })
  }

  @_disfavoredOverload
  public static func buildExpression(_ content: some TableColumnContent<RowValue, Sort>) -> Columns { content._columns }

  public static func buildBlock(_ parts: Columns...) -> Columns { Columns(columns: parts.flatMap(\.columns)) }
  public static func buildIf(_ part: Columns?) -> Columns { part ?? buildBlock() }
  public static func buildEither(first part: Columns) -> Columns { part }
  public static func buildEither(second part: Columns) -> Columns { part }
}
