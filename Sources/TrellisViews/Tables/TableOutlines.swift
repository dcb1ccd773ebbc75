import Foundation
import TrellisCore

/// A row that opens to show more rows.
public struct DisclosureTableRow<Label: TableRowContent, Content: TableRowContent>: _PrimitiveTableRows
where Label.TableRowValue == Content.TableRowValue {
  public typealias TableRowValue = Label.TableRowValue

  private let label: Label
  private let isExpanded: Binding<Bool>?
  private let content: () -> Content

  /// Creates the row for a value. With no binding, it keeps its own state and starts closed.
  public init<Value>(
    _ value: Value, isExpanded: Binding<Bool>? = nil, @TableRowBuilder<Value> content: @escaping () -> Content
  )
  where Label == TableRow<Value>, Value == Content.TableRowValue {
    label = TableRow(value)
    self.isExpanded = isExpanded
    self.content = content
  }

  public func _rows(_ cells: _TableCells<Label.TableRowValue>) -> some View {
    DisclosedRows(label: label, isExpanded: isExpanded, content: content, cells: cells)
  }
}

private struct DisclosedRows<Label: TableRowContent, Content: TableRowContent>: View, BuiltInView
where Label.TableRowValue == Content.TableRowValue {
  let label: Label
  let isExpanded: Binding<Bool>?
  let content: () -> Content
  let cells: _TableCells<Label.TableRowValue>
  @State var ownState: Bool = false

  var body: some View {
    let expansion: Binding<Bool> = isExpanded ?? $ownState
    label._rows(cells.inOutline(depth: 0, expansion: expansion))
    if expansion.wrappedValue { content()._rows(cells.inOutline(depth: 1, expansion: nil)) }
  }
}

/// A row for each element of some trees.
public struct TableOutlineGroupContent<Data: RandomAccessCollection>: _PrimitiveTableRows
where Data.Element: Identifiable {
  public typealias TableRowValue = Data.Element

  let data: Data
  let children: KeyPath<Data.Element, Data?>

  public func _rows(_ cells: _TableCells<Data.Element>) -> some View {
    OutlineGroup(data, children: children)._rows(cells)
  }
}

extension OutlineGroup: TableRowContent, _PrimitiveTableRows
where Parent: TableRowContent, Leaf == Parent, Subgroup == Parent {
  public typealias TableRowValue = Parent.TableRowValue

  public func _rows(_ cells: _TableCells<Parent.TableRowValue>) -> some View {
    OutlineRows(tree: tree, content: content, cells: cells)
  }
}

extension OutlineGroup where Parent: TableRowContent, Leaf == Parent, Subgroup == Parent {

  /// Creates a table row for each element of some trees.
  public init(_ data: Data, children: KeyPath<Data.Element, Data?>)
  where Data.Element: Identifiable, ID == Data.Element.ID, Parent == TableRow<Data.Element> {
    self.init(OutlineTree(data, id: \.id, children: children)) { TableRow($0) }
  }

  /// Creates table rows for the identifiable elements of some trees.
  @_disfavoredOverload
  public init(
    _ data: Data, children: KeyPath<Data.Element, Data?>,
    @TableRowBuilder<Data.Element> content: @escaping (Data.Element) -> Leaf
  )
  where Data.Element: Identifiable, ID == Data.Element.ID {
    self.init(OutlineTree(data, id: \.id, children: children), content: content)
  }

  /// Creates table rows for the elements of some trees, which have ids.
  @_disfavoredOverload
  public init(
    _ data: Data, id: KeyPath<Data.Element, ID>, children: KeyPath<Data.Element, Data?>,
    @TableRowBuilder<Data.Element> content: @escaping (Data.Element) -> Leaf
  )
  where Data.Element: Identifiable {
    self.init(OutlineTree(data, id: id, children: children), content: content)
  }

  /// Creates a table row for each element of one tree.
  public init(_ root: Data.Element, children: KeyPath<Data.Element, Data?>)
  where Data.Element: Identifiable, ID == Data.Element.ID, Parent == TableRow<Data.Element> {
    self.init(OutlineTree([root], id: \.id, children: children)) { TableRow($0) }
  }

  /// Creates table rows for the identifiable elements of one tree.
  @_disfavoredOverload
  public init(
    _ root: Data.Element, children: KeyPath<Data.Element, Data?>,
    @TableRowBuilder<Data.Element> content: @escaping (Data.Element) -> Leaf
  )
  where Data.Element: Identifiable, ID == Data.Element.ID {
    self.init(OutlineTree([root], id: \.id, children: children), content: content)
  }

  /// Creates table rows for the elements of one tree, which have ids.
  @_disfavoredOverload
  public init(
    _ root: Data.Element, id: KeyPath<Data.Element, ID>, children: KeyPath<Data.Element, Data?>,
    @TableRowBuilder<Data.Element> content: @escaping (Data.Element) -> Leaf
  )
  where Data.Element: Identifiable {
    self.init(OutlineTree([root], id: id, children: children), content: content)
  }
}

private struct OutlineRows<Element, ID: Hashable, Row: TableRowContent>: View, BuiltInView {
  let tree: OutlineTree<Element, ID>
  let content: (Element) -> Row
  let cells: _TableCells<Row.TableRowValue>
  @State var expanded: Set<ID> = []

  var body: some View {
    ForEach(tree.lines(expanded: expanded), id: \.id) { line in
      let expansion: Binding<Bool>? = line.isExpanded == nil ? nil : $expanded[contains: line.id]
      content(line.element)._rows(cells.inOutline(depth: line.depth, expansion: expansion))
    }
  }
}
