import TrellisCore

extension View {
  /// Fills bars around this view with a style. On a phone it is those that are named, and elsewhere the page's two.
  nonisolated public func toolbarBackground(_ style: some ShapeStyle, for bars: ToolbarPlacement...) -> some View {
    modifier(BarBackground(wanted: BarLook(background: AnyShapeStyle(style)), bars: bars))
  }

  /// With `.hidden`, takes away the fill and the rule of bars around this view.
  ///
  /// On a phone, a page's bars have neither unless they are `.visible` or have a style.
  nonisolated public func toolbarBackground(_ visibility: Visibility, for bars: ToolbarPlacement...) -> some View {
    modifier(BarBackground(wanted: BarLook(visibility: visibility), bars: bars))
  }

  /// Sets the scheme of the title and the items in the bars of the page that this view is in, or in the tab bar.
  nonisolated public func toolbarColorScheme(_ colorScheme: ColorScheme?, for bars: ToolbarPlacement...) -> some View {
    barWish(bars == [.tabBar] ? nil : colorScheme.map(BarWish.scheme))
      .modifier(TabBarWishing(wish: bars.contains(.tabBar) ? TabBarWish(scheme: colorScheme) : nil))
  }
}

/// What is asked of the background of one bar.
struct BarLook {
  var background: AnyShapeStyle? = nil
  var visibility: Visibility? = nil

  mutating func merge(_ inner: BarLook) {
    (background, visibility) = (inner.background ?? background, inner.visibility ?? visibility)
  }
}

/// Sends what is asked of a background to the bars that it is for.
struct BarBackground {
  let wanted: BarLook
  let bars: [ToolbarPlacement]
  @Environment(\.look) var look: Look
}

extension BarBackground: ViewModifier, BuiltInView {
  func body(content: Content) -> some View {
    let bars: [ToolbarPlacement] =
      look.behavior.stylesBarsSeparately && !bars.isEmpty ? bars : [.navigationBar, .bottomBar]
    content.barWish(.look(wanted, bars)).modifier(
      TabBarWishing(wish: bars.contains(.tabBar) ? TabBarWish(look: wanted) : nil))
  }
}
