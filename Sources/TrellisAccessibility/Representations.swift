import TrellisCore

extension View {
  /// Describes this view as another would be described. That one is offered this view's size, is not drawn, and takes
  /// no input.
  nonisolated public func accessibilityRepresentation<Substitute: View>(
    @ViewBuilder representation: () -> Substitute
  ) -> some View {
    represented(.whole, by: representation())
  }

  /// Keeps this view's own element, and gives it those of other views as its children. They are offered this view's
  /// size, are not drawn, and take no input.
  nonisolated public func accessibilityChildren<Substitute: View>(@ViewBuilder children: () -> Substitute) -> some View
  {
    represented(.children, by: children())
  }

  /// Gives this view an action for each of some buttons, named by its label. They are not drawn.
  nonisolated public func accessibilityActions(@ViewBuilder _ content: () -> some View) -> some View {
    represented(.actions, by: content())
  }

  /// Gives this view an action for each of some buttons. Here all categories are in one list.
  nonisolated public func accessibilityActions(
    category: AccessibilityActionCategory, @ViewBuilder _ content: () -> some View
  ) -> some View {
    accessibilityActions(content)
  }
}

/// A group of actions.
public enum AccessibilityActionCategory: Hashable, Sendable {
  case `default`, edit
}
