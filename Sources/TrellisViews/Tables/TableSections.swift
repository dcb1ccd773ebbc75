import TrellisCore

/// The header of a section of a table, which runs across all the columns.
public struct TableHeaderRowContent<Value: Identifiable, Content: View>: _PrimitiveTableRows {
  public typealias TableRowValue = Value

  fileprivate let content: Content

  public func _rows(_ cells: _TableCells<Value>) -> some View { content }
}

extension Section: TableRowContent, _PrimitiveTableRows
where
  Parent: TableRowContent, Content: TableRowContent, Footer: TableRowContent,
  Parent.TableRowValue == Content.TableRowValue
{
  public typealias TableRowValue = Content.TableRowValue

  public func _rows(_ cells: _TableCells<Content.TableRowValue>) -> some View {
    Section<Parent._Rows, Content._Rows, EmptyView>(
      header: header._rows(cells), content: content._rows(cells), footer: EmptyView(), isExpanded: isExpanded)
  }
}

extension Section where Content: TableRowContent {
  /// Creates a section of a table with no header.
  @_disfavoredOverload
  public init<Value>(@TableRowBuilder<Value> content: () -> Content)
  where Value == Content.TableRowValue, Parent == EmptyTableRowContent<Value>, Footer == EmptyTableRowContent<Value> {
    self.init(header: EmptyTableRowContent(), content: content(), footer: EmptyTableRowContent())
  }

  /// Creates a section of a table with a header. With `isExpanded`, the header opens and closes it.
  @_disfavoredOverload
  public init<Value, Header: View>(
    isExpanded: Binding<Bool>? = nil, @TableRowBuilder<Value> content: () -> Content, @ViewBuilder header: () -> Header
  )
  where
    Value == Content.TableRowValue, Parent == TableHeaderRowContent<Value, Header>,
    Footer == EmptyTableRowContent<Value>
  {
    self.init(
      header: TableHeaderRowContent(content: header()), content: content(), footer: EmptyTableRowContent(),
      isExpanded: isExpanded)
  }

  /// Creates a section of a table, with a localized title.
  @_disfavoredOverload
  public init<Value>(
    _ titleKey: LocalizedStringKey, isExpanded: Binding<Bool>? = nil, @TableRowBuilder<Value> content: () -> Content
  )
  where
    Value == Content.TableRowValue, Parent == TableHeaderRowContent<Value, Text>, Footer == EmptyTableRowContent<Value>
  {
    self.init(isExpanded: isExpanded, content: content) { Text(titleKey) }
  }

  /// Creates a section of a table, with a stored string as its title.
  @_disfavoredOverload
  public init<Value>(
    _ title: some StringProtocol, isExpanded: Binding<Bool>? = nil, @TableRowBuilder<Value> content: () -> Content
  )
  where
    Value == Content.TableRowValue, Parent == TableHeaderRowContent<Value, Text>, Footer == EmptyTableRowContent<Value>
  {
    self.init(isExpanded: isExpanded, content: content) { Text(title) }
  }
}
