import TrellisCore

/// The container that a background is for.
public struct ContainerBackgroundPlacement: Hashable, Sendable {
  /// The page of a stack, or the column of a split view, with its bars.
  public static let navigation: ContainerBackgroundPlacement = ContainerBackgroundPlacement()
  /// The same, which is the window if the view is in no stack or split view.
  public static let window: ContainerBackgroundPlacement = .navigation
}

extension View {
  /// Fills the page that this view is in with a style.
  nonisolated public func containerBackground(_ style: some ShapeStyle, for container: ContainerBackgroundPlacement)
    -> some View
  {
    containerBackground(for: container) { Rectangle().fill(style) }
  }

  /// Puts views behind the page that this view is in.
  nonisolated public func containerBackground(
    for container: ContainerBackgroundPlacement, alignment: Alignment = .center, @ViewBuilder content: () -> some View
  ) -> some View {
    let views: some View = ZStack(alignment: alignment, content: content)
      .frame(maxWidth: .infinity, maxHeight: .infinity, alignment: alignment)
    return modifier(CarriedToBar(views: AnyView(views), wish: BarWish.background))
  }
}
