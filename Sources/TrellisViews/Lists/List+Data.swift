import TrellisCore

// Each of these is a list around a `ForEach`.

extension List {
  /// Creates rows for identifiable elements, with no selection.
  @_disfavoredOverload
  public init<Data: RandomAccessCollection, RowContent: View>(
    _ data: Data, @ViewBuilder rowContent: @escaping (Data.Element) -> RowContent
  ) where Content == ForEach<Data, Data.Element.ID, RowContent>, Data.Element: Identifiable, SelectionValue == Never {
    self.init(selecting: nil, ForEach(data, content: rowContent))
  }

  /// Creates rows for identifiable elements, of which any number can be selected.
  public init<Data: RandomAccessCollection, RowContent: View>(
    _ data: Data, selection: Binding<Set<SelectionValue>>?,
    @ViewBuilder rowContent: @escaping (Data.Element) -> RowContent
  ) where Content == ForEach<Data, Data.Element.ID, RowContent>, Data.Element: Identifiable {
    self.init(selecting: selection.map { ListSelection(many: $0) }, ForEach(data, content: rowContent))
  }

  /// Creates rows for identifiable elements, of which one, or none, is selected.
  public init<Data: RandomAccessCollection, RowContent: View>(
    _ data: Data, selection: Binding<SelectionValue?>?, @ViewBuilder rowContent: @escaping (Data.Element) -> RowContent
  ) where Content == ForEach<Data, Data.Element.ID, RowContent>, Data.Element: Identifiable {
    self.init(selecting: selection.map { ListSelection(optional: $0) }, ForEach(data, content: rowContent))
  }

  /// Creates rows for identifiable elements, of which one is always selected.
  @_disfavoredOverload
  public init<Data: RandomAccessCollection, RowContent: View>(
    _ data: Data, selection: Binding<SelectionValue>, @ViewBuilder rowContent: @escaping (Data.Element) -> RowContent
  ) where Content == ForEach<Data, Data.Element.ID, RowContent>, Data.Element: Identifiable {
    self.init(selecting: ListSelection(required: selection), ForEach(data, content: rowContent))
  }
}

extension List {
  /// Creates rows for elements with ids, with no selection.
  @_disfavoredOverload
  public init<Data: RandomAccessCollection, ID: Hashable, RowContent: View>(
    _ data: Data, id: KeyPath<Data.Element, ID>, @ViewBuilder rowContent: @escaping (Data.Element) -> RowContent
  ) where Content == ForEach<Data, ID, RowContent>, SelectionValue == Never {
    self.init(selecting: nil, ForEach(data, id: id, content: rowContent))
  }

  /// Creates rows for elements with ids, of which any number can be selected.
  public init<Data: RandomAccessCollection, ID: Hashable, RowContent: View>(
    _ data: Data, id: KeyPath<Data.Element, ID>, selection: Binding<Set<SelectionValue>>?,
    @ViewBuilder rowContent: @escaping (Data.Element) -> RowContent
  ) where Content == ForEach<Data, ID, RowContent> {
    self.init(selecting: selection.map { ListSelection(many: $0) }, ForEach(data, id: id, content: rowContent))
  }

  /// Creates rows for elements with ids, of which one, or none, is selected.
  public init<Data: RandomAccessCollection, ID: Hashable, RowContent: View>(
    _ data: Data, id: KeyPath<Data.Element, ID>, selection: Binding<SelectionValue?>?,
    @ViewBuilder rowContent: @escaping (Data.Element) -> RowContent
  ) where Content == ForEach<Data, ID, RowContent> {
    self.init(selecting: selection.map { ListSelection(optional: $0) }, ForEach(data, id: id, content: rowContent))
  }

  /// Creates rows for elements with ids, of which one is always selected.
  @_disfavoredOverload
  public init<Data: RandomAccessCollection, ID: Hashable, RowContent: View>(
    _ data: Data, id: KeyPath<Data.Element, ID>, selection: Binding<SelectionValue>,
    @ViewBuilder rowContent: @escaping (Data.Element) -> RowContent
  ) where Content == ForEach<Data, ID, RowContent> {
    self.init(selecting: ListSelection(required: selection), ForEach(data, id: id, content: rowContent))
  }
}

extension List {
  /// Creates rows for a constant range, with no selection.
  public init<RowContent: View>(_ data: Range<Int>, @ViewBuilder rowContent: @escaping (Int) -> RowContent)
  where Content == ForEach<Range<Int>, Int, RowContent>, SelectionValue == Never {
    self.init(selecting: nil, ForEach(data, content: rowContent))
  }

  /// Creates rows for a constant range, of which any number can be selected.
  public init<RowContent: View>(
    _ data: Range<Int>, selection: Binding<Set<SelectionValue>>?, @ViewBuilder rowContent: @escaping (Int) -> RowContent
  ) where Content == ForEach<Range<Int>, Int, RowContent> {
    self.init(selecting: selection.map { ListSelection(many: $0) }, ForEach(data, content: rowContent))
  }

  /// Creates rows for a constant range, of which one, or none, is selected.
  public init<RowContent: View>(
    _ data: Range<Int>, selection: Binding<SelectionValue?>?, @ViewBuilder rowContent: @escaping (Int) -> RowContent
  ) where Content == ForEach<Range<Int>, Int, RowContent> {
    self.init(selecting: selection.map { ListSelection(optional: $0) }, ForEach(data, content: rowContent))
  }

  /// Creates rows for a constant range, of which one is always selected.
  @_disfavoredOverload
  public init<RowContent: View>(
    _ data: Range<Int>, selection: Binding<SelectionValue>, @ViewBuilder rowContent: @escaping (Int) -> RowContent
  ) where Content == ForEach<Range<Int>, Int, RowContent> {
    self.init(selecting: ListSelection(required: selection), ForEach(data, content: rowContent))
  }
}
