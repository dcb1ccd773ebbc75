import TrellisCore

/// One of the bars around a page.
public struct ToolbarPlacement: Hashable, Sendable {
  private let name: String

  public static let navigationBar: ToolbarPlacement = ToolbarPlacement(name: "top")
  public static let bottomBar: ToolbarPlacement = ToolbarPlacement(name: "bottom")
  public static let tabBar: ToolbarPlacement = ToolbarPlacement(name: "tabs")
  /// The same as `navigationBar`.
  public static let automatic: ToolbarPlacement = .navigationBar
  /// The same as `navigationBar`.
  public static let windowToolbar: ToolbarPlacement = .navigationBar

  /// The same as `bottomBar`.
  public static func accessoryBar(id: some Hashable) -> ToolbarPlacement { .bottomBar }
}

extension EnvironmentValues {
  private enum HiddenBarsKey: EnvironmentKey {
    static let defaultValue: Set<ToolbarPlacement> = []
  }

  private enum BarSchemeKey: EnvironmentKey {
    static let defaultValue: ColorScheme? = nil
  }

  /// The scheme that a page asks for in its bars, which outlasts the environment that its items bring.
  var barScheme: ColorScheme? {
    get { self[BarSchemeKey.self] }
    set { (self[BarSchemeKey.self], colorScheme) = (newValue, newValue ?? colorScheme) }
  }

  var hiddenBars: Set<ToolbarPlacement> {
    get { self[HiddenBarsKey.self] }
    set { self[HiddenBarsKey.self] = newValue }
  }
}

// swift-format-ignore: AmbiguousTrailingClosureOverload
extension View {
  /// Adds items to the bars of the page that this view is in. Outside any stack, the view gets bars of its own.
  public func toolbar(@ToolbarContentBuilder content: () -> some ToolbarContent) -> some View {
    modifier(CarriedToBar(views: _ToolbarViews(of: content()).view, wish: BarWish.items))
  }

  /// Adds views to the trailing end of the bar of the page that this view is in.
  @_disfavoredOverload
  public func toolbar(@ViewBuilder content: () -> some View) -> some View {
    toolbar { ToolbarItemGroup(content: content) }
  }

  /// Shows or hides some of the bars around this view. With none named, it is the one at the top.
  nonisolated public func toolbar(_ visibility: Visibility, for bars: ToolbarPlacement...) -> some View {
    barVisibility(visibility, for: bars)
  }

  nonisolated func barVisibility(_ visibility: Visibility, for bars: [ToolbarPlacement]) -> some View {
    barWish(.visibility(visibility, bars.isEmpty ? [.navigationBar] : bars))
      .modifier(TabBarWishing(wish: visibility == .hidden && bars.contains(.tabBar) ? TabBarWish(isHidden: true) : nil))
  }

  /// The older way to add items to the top bar.
  public func navigationBarItems(leading: some View = EmptyView(), trailing: some View = EmptyView()) -> some View {
    toolbar {
      ToolbarItem(placement: .navigation) { leading }
      ToolbarItem { trailing }
    }
  }

  /// Shows or hides the bar at the top.
  nonisolated public func navigationBarHidden(_ hidden: Bool) -> some View { toolbar(hidden ? .hidden : .visible) }

  /// Hides the button that pops this page, and turns its keys off.
  nonisolated public func navigationBarBackButtonHidden(_ hidesBackButton: Bool = true) -> some View {
    barWish(.hidesBack(hidesBackButton))
  }
}

/// Shows some views in the page's bars, with the environment that they have here.
struct CarriedToBar {
  let views: AnyView
  let wish: (AnyView) -> BarWish
  @Environment(\.self) var environment: EnvironmentValues
}

extension CarriedToBar: ViewModifier, BuiltInView {
  func body(content: Content) -> some View {
    content.barWish(wish(AnyView(views.modifier(BarEnvironment(declared: environment)))), needsBar: true)
  }
}

private struct BarEnvironment {
  let declared: EnvironmentValues
}

extension BarEnvironment: EnvironmentModifier {
  func apply(to values: inout EnvironmentValues) {
    let (hidden, scheme): (Set<ToolbarPlacement>, ColorScheme?) = (values.hiddenBars, values.barScheme)
    let title: Text? = values.barTitle
    values = declared
    values.resetText()
    (values.hiddenBars, values.colorScheme, values.barTitle) = (hidden, scheme ?? values.colorScheme, title)
  }
}
