import Foundation
import TrellisCore

// A table does not sort its rows. A click on a heading changes `sortOrder`, and the app sorts the data by that.

extension Table {
  /// Creates a table of a collection.
  public init<Data: RandomAccessCollection>(
    _ data: Data, columnCustomization: Binding<TableColumnCustomization<Value>>? = nil,
    @TableColumnBuilder<Value, Never> columns: () -> Columns
  ) where Rows == TableForEachContent<Data>, Data.Element == Value {
    self.init(
      TableForEachContent(data: data), columns(), selecting: nil, sorting: nil, customizing: columnCustomization)
  }

  /// Creates a table of a collection, in which one row can be selected.
  public init<Data: RandomAccessCollection>(
    _ data: Data, selection: Binding<Value.ID?>, columnCustomization: Binding<TableColumnCustomization<Value>>? = nil,
    @TableColumnBuilder<Value, Never> columns: () -> Columns
  ) where Rows == TableForEachContent<Data>, Data.Element == Value {
    self.init(
      TableForEachContent(data: data), columns(), selecting: ListSelection(optional: selection), sorting: nil,
      customizing: columnCustomization)
  }

  /// Creates a table of a collection, in which many rows can be selected.
  public init<Data: RandomAccessCollection>(
    _ data: Data, selection: Binding<Set<Value.ID>>,
    columnCustomization: Binding<TableColumnCustomization<Value>>? = nil,
    @TableColumnBuilder<Value, Never> columns: () -> Columns
  ) where Rows == TableForEachContent<Data>, Data.Element == Value {
    self.init(
      TableForEachContent(data: data), columns(), selecting: ListSelection(many: selection), sorting: nil,
      customizing: columnCustomization)
  }

  /// Creates a sortable table of a collection.
  public init<Data: RandomAccessCollection, Sort: SortComparator>(
    _ data: Data, sortOrder: Binding<[Sort]>, columnCustomization: Binding<TableColumnCustomization<Value>>? = nil,
    @TableColumnBuilder<Value, Sort> columns: () -> Columns
  ) where Rows == TableForEachContent<Data>, Data.Element == Value, Sort == Columns.TableColumnSortComparator {
    self.init(
      TableForEachContent(data: data), columns(), selecting: nil, sorting: sortOrder, customizing: columnCustomization)
  }

  /// Creates a sortable table of a collection, in which one row can be selected.
  public init<Data: RandomAccessCollection, Sort: SortComparator>(
    _ data: Data, selection: Binding<Value.ID?>, sortOrder: Binding<[Sort]>,
    columnCustomization: Binding<TableColumnCustomization<Value>>? = nil,
    @TableColumnBuilder<Value, Sort> columns: () -> Columns
  ) where Rows == TableForEachContent<Data>, Data.Element == Value, Sort == Columns.TableColumnSortComparator {
    self.init(
      TableForEachContent(data: data), columns(), selecting: ListSelection(optional: selection), sorting: sortOrder,
      customizing: columnCustomization)
  }

  /// Creates a sortable table of a collection, in which many rows can be selected.
  public init<Data: RandomAccessCollection, Sort: SortComparator>(
    _ data: Data, selection: Binding<Set<Value.ID>>, sortOrder: Binding<[Sort]>,
    columnCustomization: Binding<TableColumnCustomization<Value>>? = nil,
    @TableColumnBuilder<Value, Sort> columns: () -> Columns
  ) where Rows == TableForEachContent<Data>, Data.Element == Value, Sort == Columns.TableColumnSortComparator {
    self.init(
      TableForEachContent(data: data), columns(), selecting: ListSelection(many: selection), sorting: sortOrder,
      customizing: columnCustomization)
  }
}

extension Table {
  /// Creates a table of trees whose rows open and close.
  public init<Data: RandomAccessCollection>(
    _ data: Data, children: KeyPath<Value, Data?>, columnCustomization: Binding<TableColumnCustomization<Value>>? = nil,
    @TableColumnBuilder<Value, Never> columns: () -> Columns
  ) where Rows == TableOutlineGroupContent<Data>, Data.Element == Value {
    self.init(
      TableOutlineGroupContent(data: data, children: children), columns(), selecting: nil, sorting: nil,
      customizing: columnCustomization)
  }

  /// Creates a table of trees whose rows open and close, in which one row can be selected.
  public init<Data: RandomAccessCollection>(
    _ data: Data, children: KeyPath<Value, Data?>, selection: Binding<Value.ID?>,
    columnCustomization: Binding<TableColumnCustomization<Value>>? = nil,
    @TableColumnBuilder<Value, Never> columns: () -> Columns
  ) where Rows == TableOutlineGroupContent<Data>, Data.Element == Value {
    self.init(
      TableOutlineGroupContent(data: data, children: children), columns(),
      selecting: ListSelection(optional: selection), sorting: nil, customizing: columnCustomization)
  }

  /// Creates a table of trees whose rows open and close, in which many rows can be selected.
  public init<Data: RandomAccessCollection>(
    _ data: Data, children: KeyPath<Value, Data?>, selection: Binding<Set<Value.ID>>,
    columnCustomization: Binding<TableColumnCustomization<Value>>? = nil,
    @TableColumnBuilder<Value, Never> columns: () -> Columns
  ) where Rows == TableOutlineGroupContent<Data>, Data.Element == Value {
    self.init(
      TableOutlineGroupContent(data: data, children: children), columns(), selecting: ListSelection(many: selection),
      sorting: nil, customizing: columnCustomization)
  }

  /// Creates a sortable table of trees whose rows open and close.
  public init<Data: RandomAccessCollection, Sort: SortComparator>(
    _ data: Data, children: KeyPath<Value, Data?>, sortOrder: Binding<[Sort]>,
    columnCustomization: Binding<TableColumnCustomization<Value>>? = nil,
    @TableColumnBuilder<Value, Sort> columns: () -> Columns
  ) where Rows == TableOutlineGroupContent<Data>, Data.Element == Value, Sort == Columns.TableColumnSortComparator {
    self.init(
      TableOutlineGroupContent(data: data, children: children), columns(), selecting: nil, sorting: sortOrder,
      customizing: columnCustomization)
  }

  /// Creates a sortable table of trees whose rows open and close, in which one row can be selected.
  public init<Data: RandomAccessCollection, Sort: SortComparator>(
    _ data: Data, children: KeyPath<Value, Data?>, selection: Binding<Value.ID?>, sortOrder: Binding<[Sort]>,
    columnCustomization: Binding<TableColumnCustomization<Value>>? = nil,
    @TableColumnBuilder<Value, Sort> columns: () -> Columns
  ) where Rows == TableOutlineGroupContent<Data>, Data.Element == Value, Sort == Columns.TableColumnSortComparator {
    self.init(
      TableOutlineGroupContent(data: data, children: children), columns(),
      selecting: ListSelection(optional: selection), sorting: sortOrder, customizing: columnCustomization)
  }

  /// Creates a sortable table of trees whose rows open and close, in which many rows can be selected.
  public init<Data: RandomAccessCollection, Sort: SortComparator>(
    _ data: Data, children: KeyPath<Value, Data?>, selection: Binding<Set<Value.ID>>, sortOrder: Binding<[Sort]>,
    columnCustomization: Binding<TableColumnCustomization<Value>>? = nil,
    @TableColumnBuilder<Value, Sort> columns: () -> Columns
  ) where Rows == TableOutlineGroupContent<Data>, Data.Element == Value, Sort == Columns.TableColumnSortComparator {
    self.init(
      TableOutlineGroupContent(data: data, children: children), columns(), selecting: ListSelection(many: selection),
      sorting: sortOrder, customizing: columnCustomization)
  }
}

extension Table {
  /// Creates a table of some rows.
  public init(
    of valueType: Value.Type = Value.self, columnCustomization: Binding<TableColumnCustomization<Value>>? = nil,
    @TableColumnBuilder<Value, Never> columns: () -> Columns, @TableRowBuilder<Value> rows: () -> Rows
  ) {
    self.init(rows(), columns(), selecting: nil, sorting: nil, customizing: columnCustomization)
  }

  /// Creates a table of some rows, in which one row can be selected.
  public init(
    of valueType: Value.Type = Value.self, selection: Binding<Value.ID?>,
    columnCustomization: Binding<TableColumnCustomization<Value>>? = nil,
    @TableColumnBuilder<Value, Never> columns: () -> Columns, @TableRowBuilder<Value> rows: () -> Rows
  ) {
    self.init(
      rows(), columns(), selecting: ListSelection(optional: selection), sorting: nil, customizing: columnCustomization)
  }

  /// Creates a table of some rows, in which many rows can be selected.
  public init(
    of valueType: Value.Type = Value.self, selection: Binding<Set<Value.ID>>,
    columnCustomization: Binding<TableColumnCustomization<Value>>? = nil,
    @TableColumnBuilder<Value, Never> columns: () -> Columns, @TableRowBuilder<Value> rows: () -> Rows
  ) {
    self.init(
      rows(), columns(), selecting: ListSelection(many: selection), sorting: nil, customizing: columnCustomization)
  }

  /// Creates a sortable table of some rows.
  public init<Sort: SortComparator>(
    of valueType: Value.Type = Value.self, sortOrder: Binding<[Sort]>,
    columnCustomization: Binding<TableColumnCustomization<Value>>? = nil,
    @TableColumnBuilder<Value, Sort> columns: () -> Columns, @TableRowBuilder<Value> rows: () -> Rows
  ) where Sort == Columns.TableColumnSortComparator {
    self.init(rows(), columns(), selecting: nil, sorting: sortOrder, customizing: columnCustomization)
  }

  /// Creates a sortable table of some rows, in which one row can be selected.
  public init<Sort: SortComparator>(
    of valueType: Value.Type = Value.self, selection: Binding<Value.ID?>, sortOrder: Binding<[Sort]>,
    columnCustomization: Binding<TableColumnCustomization<Value>>? = nil,
    @TableColumnBuilder<Value, Sort> columns: () -> Columns, @TableRowBuilder<Value> rows: () -> Rows
  ) where Sort == Columns.TableColumnSortComparator {
    self.init(
      rows(), columns(), selecting: ListSelection(optional: selection), sorting: sortOrder,
      customizing: columnCustomization)
  }

  /// Creates a sortable table of some rows, in which many rows can be selected.
  public init<Sort: SortComparator>(
    of valueType: Value.Type = Value.self, selection: Binding<Set<Value.ID>>, sortOrder: Binding<[Sort]>,
    columnCustomization: Binding<TableColumnCustomization<Value>>? = nil,
    @TableColumnBuilder<Value, Sort> columns: () -> Columns, @TableRowBuilder<Value> rows: () -> Rows
  ) where Sort == Columns.TableColumnSortComparator {
    self.init(
      rows(), columns(), selecting: ListSelection(many: selection), sorting: sortOrder, customizing: columnCustomization
    )
  }
}
