import Foundation
import TrellisCore

/// Some rows of a table.
public protocol TableRowContent<TableRowValue> {
  associatedtype TableRowValue: Identifiable = TableRowBody.TableRowValue
  associatedtype TableRowBody: TableRowContent
  associatedtype _Rows: View

  /// The rows that these are made of.
  @MainActor @preconcurrency var tableRowBody: TableRowBody { get }
  @MainActor func _rows(_ cells: _TableCells<TableRowValue>) -> _Rows
}

extension TableRowContent where TableRowValue == TableRowBody.TableRowValue {
  @MainActor
  public func _rows(_ cells: _TableCells<TableRowValue>) -> TableRowBody._Rows { tableRowBody._rows(cells) }
}

/// Rows that make their own views, and so have no body.
public protocol _PrimitiveTableRows: TableRowContent where TableRowBody == Never {}

extension _PrimitiveTableRows {
  public var tableRowBody: Never { fatalError("\(Self.self) has no tableRowBody.") }
}

extension Never: _PrimitiveTableRows {
  public typealias TableRowValue = Never
  public typealias TableRowBody = Never

  public func _rows(_ cells: _TableCells<Never>) -> EmptyView { EmptyView() }
}

/// Rows that are made from a collection, among which items can be dropped.
public protocol DynamicTableRowContent: TableRowContent {
  associatedtype Data: Collection

  /// The collection.
  var data: Data { get }
}

/// One row of a table.
public struct TableRow<Value: Identifiable>: _PrimitiveTableRows {
  public typealias TableRowValue = Value

  private let value: Value

  /// Creates the row for a value.
  public init(_ value: Value) {
    self.value = value
  }

  public func _rows(_ cells: _TableCells<Value>) -> some View {
    cells.row(for: value).tableOutlineTraits(cells.outline).tag(value.id)
  }
}

/// A row for each element of a collection.
public struct TableForEachContent<Data: RandomAccessCollection>: _PrimitiveTableRows where Data.Element: Identifiable {
  public typealias TableRowValue = Data.Element

  let data: Data

  public func _rows(_ cells: _TableCells<Data.Element>) -> some View { ForEach(data) { cells.row(for: $0) } }
}

/// No rows.
public struct EmptyTableRowContent<Value: Identifiable>: _PrimitiveTableRows {
  public typealias TableRowValue = Value

  public func _rows(_ cells: _TableCells<Value>) -> some View { EmptyView() }
}

extension ForEach: TableRowContent, _PrimitiveTableRows, DynamicTableRowContent where Content: TableRowContent {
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
  )
  where Value == Content.TableRowValue {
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

extension Group: TableRowContent where Content: TableRowContent {
  public typealias TableRowValue = Content.TableRowValue

  public var tableRowBody: Content { content }

  /// Creates a group of rows.
  @_disfavoredOverload
  public init<Value>(@TableRowBuilder<Value> content: () -> Content) where Value == Content.TableRowValue {
    self.init(members: content())
  }
}
