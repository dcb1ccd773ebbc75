import TrellisCore

/// Rows in a scrolling column, of which the user can select some. Only those in sight are built.
public struct List<SelectionValue: Hashable, Content: View> {
  private let selection: ListSelection?
  private let content: Content

  init(selecting selection: ListSelection?, _ content: Content) {
    self.selection = selection
    self.content = content
  }

  /// Creates a list in which any number of rows can be selected.
  public init(selection: Binding<Set<SelectionValue>>?, @ViewBuilder content: () -> Content) {
    self.init(selecting: selection.map { ListSelection(many: $0) }, content())
  }

  /// Creates a list in which one row, or none, is selected.
  public init(selection: Binding<SelectionValue?>?, @ViewBuilder content: () -> Content) {
    self.init(selecting: selection.map { ListSelection(optional: $0) }, content())
  }

  /// Creates a list in which one row is always selected.
  @_disfavoredOverload
  public init(selection: Binding<SelectionValue>, @ViewBuilder content: () -> Content) {
    self.init(selecting: ListSelection(required: selection), content())
  }
}

extension List where SelectionValue == Never {
  /// Creates a list with no selection.
  public init(@ViewBuilder content: () -> Content) {
    self.init(selecting: nil, content())
  }
}

extension List: View, BuiltInView {
  public var body: some View { content.filling(ListBody(selection: selection)) }
}
