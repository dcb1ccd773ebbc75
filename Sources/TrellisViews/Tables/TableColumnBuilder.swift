import Foundation
import TrellisCore

/// Some columns of a table.
public protocol TableColumnContent<TableRowValue, TableColumnSortComparator> {
  associatedtype TableRowValue: Identifiable = TableColumnBody.TableRowValue
  associatedtype TableColumnSortComparator: SortComparator = TableColumnBody.TableColumnSortComparator
  associatedtype TableColumnBody: TableColumnContent

  /// The columns that these are made of.
  @MainActor @preconcurrency var tableColumnBody: TableColumnBody { get }
  var _columns: _TableColumns<TableRowValue, TableColumnSortComparator> { get }
}

extension TableColumnContent
where
  TableRowValue == TableColumnBody.TableRowValue, TableColumnSortComparator == TableColumnBody.TableColumnSortComparator
{
  public var _columns: _TableColumns<TableRowValue, TableColumnSortComparator> {
    // Columns are gathered when a table is made, which is in a body.
    nonisolated(unsafe) let content: Self = self
    nonisolated(unsafe) var columns: [AnyColumn<TableRowValue, TableColumnSortComparator>] = []
    MainActor.assumeIsolated { columns = content.tableColumnBody._columns.columns }
    return _TableColumns(columns: columns)
  }
}

/// The columns that a builder has gathered.
public struct _TableColumns<TableRowValue: Identifiable, TableColumnSortComparator: SortComparator> {
  var columns: [AnyColumn<TableRowValue, TableColumnSortComparator>]

  func changing(_ change: (inout ColumnTraits) -> Void) -> _TableColumns {
    var copy: _TableColumns = self
    for index: Int in columns.indices { change(&copy.columns[index].traits) }
    return copy
  }
}

extension _TableColumns: TableColumnContent {
  public var tableColumnBody: Self { self }
  public var _columns: Self { self }
}

/// Columns for each element of a collection.
public struct TableColumnForEach<
  Data: RandomAccessCollection, ID: Hashable, RowValue, Sort, Content: TableColumnContent
>
where RowValue == Content.TableRowValue, Sort == Content.TableColumnSortComparator {
  /// The collection.
  public var data: Data
  /// Makes the columns for an element.
  public var content: (Data.Element) -> Content
  private let id: KeyPath<Data.Element, ID>

  /// Creates columns for elements with ids.
  public init(
    _ data: Data, id: KeyPath<Data.Element, ID>,
    @TableColumnBuilder<RowValue, Sort> content: @escaping (Data.Element) -> Content
  ) {
    self.data = data
    self.id = id
    self.content = content
  }

  /// Creates columns for identifiable elements.
  public init(_ data: Data, @TableColumnBuilder<RowValue, Sort> content: @escaping (Data.Element) -> Content)
  where Data.Element: Identifiable, ID == Data.Element.ID {
    self.init(data, id: \.id, content: content)
  }

  /// Creates columns for the numbers of a range.
  public init(_ data: Range<Int>, @TableColumnBuilder<RowValue, Sort> content: @escaping (Int) -> Content)
  where Data == Range<Int>, ID == Int {
    self.init(data, id: \.self, content: content)
  }
}

extension TableColumnForEach: TableColumnContent {
  public typealias TableRowValue = RowValue
  public typealias TableColumnSortComparator = Sort

  public var tableColumnBody: _TableColumns<RowValue, Sort> { _columns }

  public var _columns: _TableColumns<RowValue, Sort> {
    let columns: [AnyColumn<RowValue, Sort>] = data.flatMap { element in
      var part: [AnyColumn<RowValue, Sort>] = content(element)._columns.columns
      // A column's width and its cells' state stay with its element as others come and go.
      for index: Int in part.indices {
        part[index].traits.key += "#\(ID.self) \(element[keyPath: id].hashValue) \(index)"
      }
      return part
    }
    return _TableColumns(columns: columns)
  }
}

extension Group {
  /// Creates a group of columns.
  @_disfavoredOverload
  public init<Row, Sort>(@TableColumnBuilder<Row, Sort> content: () -> Content)
  where Content == _TableColumns<Row, Sort> {
    self.init(members: content())
  }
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
    -> Columns where Sort.Compared == RowValue
  {
    unsorted(column._columns)
  }

  public static func buildExpression(_ group: Group<Columns>) -> Columns { group.content }

  @_disfavoredOverload
  public static func buildExpression(_ content: some TableColumnContent<RowValue, Sort>) -> Columns { content._columns }

  /// Columns that do not sort can be in a table that does. With a `Sort` that is `Never`, the overload above serves.
  @_disfavoredOverload
  public static func buildExpression(_ content: some TableColumnContent<RowValue, Never>) -> Columns
  where Sort.Compared == RowValue {
    unsorted(content._columns)
  }

  public static func buildBlock(_ parts: Columns...) -> Columns { Columns(columns: parts.flatMap(\.columns)) }
  public static func buildIf(_ part: Columns?) -> Columns { part ?? buildBlock() }
  public static func buildEither(first part: Columns) -> Columns { part }
  public static func buildEither(second part: Columns) -> Columns { part }
  public static func buildLimitedAvailability(_ part: Columns) -> Columns { part }

  private static func unsorted(_ part: _TableColumns<RowValue, Never>) -> Columns {
    Columns(columns: part.columns.map { AnyColumn(traits: $0.traits, sort: nil, cell: $0.cell) })
  }
}
