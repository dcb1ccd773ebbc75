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
}
