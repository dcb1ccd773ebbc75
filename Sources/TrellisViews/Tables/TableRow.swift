import TrellisCore

/// Some rows of a table.
public protocol TableRowContent<TableRowValue> {
  associatedtype TableRowValue: Identifiable
  associatedtype _Rows: View

  @MainActor func _rows(_ cells: _TableCells<TableRowValue>) -> _Rows
}

/// One row of a table.
public struct TableRow<Value: Identifiable>: TableRowContent {
  private let value: Value

  /// Creates the row for a value.
  public init(_ value: Value) {
    self.value = value
  }

  public func _rows(_ cells: _TableCells<Value>) -> some View { cells.row(for: value).tag(value.id) }
}

/// A row for each element of a collection.
public struct TableForEachContent<Data: RandomAccessCollection>: TableRowContent where Data.Element: Identifiable {
  let data: Data

  public func _rows(_ cells: _TableCells<Data.Element>) -> some View { ForEach(data) { cells.row(for: $0) } }
}

extension ForEach: TableRowContent where Content: TableRowContent {
  public typealias TableRowValue = Content.TableRowValue

  public func _rows(_ cells: _TableCells<Content.TableRowValue>) -> some View {
    ForEach<Data, ID, Content._Rows>(elements: data, id: id) { [content] in content($0)._rows(cells) }
  }
}

extension ForEach where Content: TableRowContent {
  /// Creates table rows for elements with ids.
  @_disfavoredOverload
  public init<Value>(
    _ data: Data, id: KeyPath<Data.Element, ID>, @TableRowBuilder<Value> content: @escaping (Data.Element) -> Content
  ) where Value == Content.TableRowValue {
    self.init(elements: data, id: id, content: content)
  }

  /// Creates table rows for identifiable elements.
  @_disfavoredOverload
  public init<Value>(_ data: Data, @TableRowBuilder<Value> content: @escaping (Data.Element) -> Content)
  where Value == Content.TableRowValue, Data.Element: Identifiable, ID == Data.Element.ID {
    self.init(elements: data, id: \.id, content: content)
  }

  /// Creates a table row for each of some identifiable elements.
  public init(_ data: Data) where Data.Element: Identifiable, ID == Data.Element.ID, Content == TableRow<Data.Element> {
    self.init(elements: data, id: \.id) { TableRow($0) }
  }
}

/// Two parts of a table's rows, either of which may be absent.
public struct _TableRowPair<First: TableRowContent, Second: TableRowContent>: TableRowContent
where First.TableRowValue == Second.TableRowValue {
  fileprivate let first: First?
  fileprivate let second: Second?

  @ViewBuilder
  public func _rows(_ cells: _TableCells<First.TableRowValue>) -> some View {
    first?._rows(cells)
    second?._rows(cells)
  }
}

/// No rows.
public struct EmptyTableRowContent<Value: Identifiable>: TableRowContent {
  public func _rows(_ cells: _TableCells<Value>) -> some View { EmptyView() }
}

/// Gathers the rows of a table from the statements of a closure.
@resultBuilder
public struct TableRowBuilder<Value: Identifiable> {
  public static func buildExpression<Rows: TableRowContent<Value>>(_ rows: Rows) -> Rows { rows }
  /// Without it, an empty branch in any `ForEach` is an error, even one of views.
  public static func buildBlock() -> EmptyTableRowContent<Value> { EmptyTableRowContent() }
  public static func buildPartialBlock<Rows: TableRowContent<Value>>(first: Rows) -> Rows { first }

  public static func buildPartialBlock<First: TableRowContent<Value>, Second: TableRowContent<Value>>(
    accumulated: First, next: Second
  ) -> _TableRowPair<First, Second> {
    _TableRowPair(first: accumulated, second: next)
  }

  public static func buildIf<Rows: TableRowContent<Value>>(_ rows: Rows?) -> _TableRowPair<Rows, Rows> {
    _TableRowPair(first: rows, second: nil)
  }

  public static func buildEither<First: TableRowContent<Value>, Second: TableRowContent<Value>>(first: First)
    -> _TableRowPair<First, Second>
  {
    _TableRowPair(first: first, second: nil)
  }

  public static func buildEither<First: TableRowContent<Value>, Second: TableRowContent<Value>>(second: Second)
    -> _TableRowPair<First, Second>
  {
    _TableRowPair(first: nil, second: second)
  }
}
