import TrellisCore

/// Some controls that belong together: side by side, or in a menu between dividers.
public struct ControlGroup<Content: View> {
  private let content: Content
  @Environment(\.menu) private var menu: MenuLink?
  @Environment(\.controlLook) private var look: ControlLook

  /// Creates a group.
  public init(@ViewBuilder content: () -> Content) {
    self.content = content()
  }
}

extension ControlGroup: View, BuiltInView {
  public var body: some View {
    if menu == nil {
      HStack(spacing: look.isCells ? 8 : 1) { content }.environment(\.isInRow, false)
        .accessibilityElement(children: .contain)
    } else {
      Divider()
      content
      Divider()
    }
  }
}
