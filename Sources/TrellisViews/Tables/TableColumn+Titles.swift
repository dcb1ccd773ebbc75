import Foundation
import TrellisCore

extension TableColumn where Sort == Never, Label == Text {
  /// Creates a column of views, with a localized title.
  public init(_ titleKey: LocalizedStringKey, @ViewBuilder content: @escaping (RowValue) -> Content) {
    self.init(Text(titleKey), sort: nil, content: content)
  }

  /// Creates a column of views, with a stored string as its title.
  @_disfavoredOverload
  public init(_ title: some StringProtocol, @ViewBuilder content: @escaping (RowValue) -> Content) {
    self.init(Text(title), sort: nil, content: content)
  }

  /// Creates a column of views, with some text as its title.
  public init(_ text: Text, @ViewBuilder content: @escaping (RowValue) -> Content) {
    self.init(text, sort: nil, content: content)
  }

  /// Creates a column of strings, with a localized title.
  public init(_ titleKey: LocalizedStringKey, value: KeyPath<RowValue, String>) where Content == Text {
    self.init(Text(titleKey), sort: nil) { Text($0[keyPath: value]) }
  }

  /// Creates a column of strings, with a stored string as its title.
  @_disfavoredOverload
  public init(_ title: some StringProtocol, value: KeyPath<RowValue, String>) where Content == Text {
    self.init(Text(title), sort: nil) { Text($0[keyPath: value]) }
  }

  /// Creates a column of strings, with some text as its title.
  public init(_ text: Text, value: KeyPath<RowValue, String>) where Content == Text {
    self.init(text, sort: nil) { Text($0[keyPath: value]) }
  }
}

extension TableColumn where Sort == KeyPathComparator<RowValue>, Label == Text {
  /// Creates a column of strings that sorts by them, with a localized title.
  public init(_ titleKey: LocalizedStringKey, value: KeyPath<RowValue, String>) where Content == Text {
    self.init(Text(titleKey), sort: ColumnSort(by: value)) { Text($0[keyPath: value]) }
  }

  /// Creates a column of strings that sorts by them, with a stored string as its title.
  @_disfavoredOverload
  public init(_ title: some StringProtocol, value: KeyPath<RowValue, String>) where Content == Text {
    self.init(Text(title), sort: ColumnSort(by: value)) { Text($0[keyPath: value]) }
  }

  /// Creates a column of strings that sorts by them, with some text as its title.
  public init(_ text: Text, value: KeyPath<RowValue, String>) where Content == Text {
    self.init(text, sort: ColumnSort(by: value)) { Text($0[keyPath: value]) }
  }

  /// Creates a column that sorts by a value, with a localized title.
  public init<Value: Comparable>(
    _ titleKey: LocalizedStringKey, value: KeyPath<RowValue, Value>,
    @ViewBuilder content: @escaping (RowValue) -> Content
  ) {
    self.init(Text(titleKey), sort: ColumnSort(by: value), content: content)
  }

  /// Creates a column that sorts by a value, with a stored string as its title.
  @_disfavoredOverload
  public init<Value: Comparable>(
    _ title: some StringProtocol, value: KeyPath<RowValue, Value>, @ViewBuilder content: @escaping (RowValue) -> Content
  ) {
    self.init(Text(title), sort: ColumnSort(by: value), content: content)
  }

  /// Creates a column that sorts by a value, with some text as its title.
  public init<Value: Comparable>(
    _ text: Text, value: KeyPath<RowValue, Value>, @ViewBuilder content: @escaping (RowValue) -> Content
  ) {
    self.init(text, sort: ColumnSort(by: value), content: content)
  }

  /// Creates a column that sorts by a value and a comparator, with a localized title.
  public init<Value, Comparator: SortComparator>(
    _ titleKey: LocalizedStringKey, value: KeyPath<RowValue, Value>, comparator: Comparator,
    @ViewBuilder content: @escaping (RowValue) -> Content
  ) where Value == Comparator.Compared {
    self.init(Text(titleKey), sort: ColumnSort(by: value, comparator: comparator), content: content)
  }

  /// Creates a column that sorts by a value and a comparator, with a stored string as its title.
  @_disfavoredOverload
  public init<Value, Comparator: SortComparator>(
    _ title: some StringProtocol, value: KeyPath<RowValue, Value>, comparator: Comparator,
    @ViewBuilder content: @escaping (RowValue) -> Content
  ) where Value == Comparator.Compared {
    self.init(Text(title), sort: ColumnSort(by: value, comparator: comparator), content: content)
  }

  /// Creates a column that sorts by a value and a comparator, with some text as its title.
  public init<Value, Comparator: SortComparator>(
    _ text: Text, value: KeyPath<RowValue, Value>, comparator: Comparator,
    @ViewBuilder content: @escaping (RowValue) -> Content
  ) where Value == Comparator.Compared {
    self.init(text, sort: ColumnSort(by: value, comparator: comparator), content: content)
  }
}

extension TableColumn where Sort == KeyPathComparator<RowValue>, Label == Text, Content == Text {
  /// Creates a column of strings that sorts them with a comparator, with a localized title.
  public init(_ titleKey: LocalizedStringKey, value: KeyPath<RowValue, String>, comparator: String.StandardComparator) {
    self.init(Text(titleKey), value: value, comparator: comparator) { Text($0[keyPath: value]) }
  }

  /// Creates a column of strings that sorts them with a comparator, with a stored string as its title.
  @_disfavoredOverload
  public init(_ title: some StringProtocol, value: KeyPath<RowValue, String>, comparator: String.StandardComparator) {
    self.init(Text(title), value: value, comparator: comparator) { Text($0[keyPath: value]) }
  }

  /// Creates a column of strings that sorts them with a comparator, with some text as its title.
  public init(_ title: Text, value: KeyPath<RowValue, String>, comparator: String.StandardComparator) {
    self.init(title, value: value, comparator: comparator) { Text($0[keyPath: value]) }
  }
}

extension TableColumn where RowValue == Sort.Compared, Label == Text {
  /// Creates a column that sorts with a comparator, with a localized title.
  public init(
    _ titleKey: LocalizedStringKey, sortUsing comparator: Sort, @ViewBuilder content: @escaping (RowValue) -> Content
  ) {
    self.init(Text(titleKey), sort: ColumnSort(comparator), content: content)
  }

  /// Creates a column that sorts with a comparator, with a stored string as its title.
  @_disfavoredOverload
  public init(
    _ title: some StringProtocol, sortUsing comparator: Sort, @ViewBuilder content: @escaping (RowValue) -> Content
  ) {
    self.init(Text(title), sort: ColumnSort(comparator), content: content)
  }

  /// Creates a column that sorts with a comparator, with some text as its title.
  public init(_ text: Text, sortUsing comparator: Sort, @ViewBuilder content: @escaping (RowValue) -> Content) {
    self.init(text, sort: ColumnSort(comparator), content: content)
  }
}
