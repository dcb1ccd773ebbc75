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
}

extension EnvironmentValues {
  private enum HiddenBarsKey: EnvironmentKey {
    static let defaultValue: Set<ToolbarPlacement> = []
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
    barWish(.visibility(visibility, bars.isEmpty ? [.navigationBar] : bars))
      .modifier(TabBarHiding(isHidden: visibility == .hidden && bars.contains(.tabBar)))
  }

  /// Fills the bars of the page that this view is in with a style.
  nonisolated public func toolbarBackground(_ style: some ShapeStyle, for bars: ToolbarPlacement...) -> some View {
    barWish(.background(AnyShapeStyle(style)))
  }

  /// With `.hidden`, takes away the fill and the rule of the bars of the page that this view is in.
  ///
  /// A phone's bars have neither, unless they are `.visible`.
  nonisolated public func toolbarBackground(_ visibility: Visibility, for bars: ToolbarPlacement...) -> some View {
    barWish(.backgroundVisibility(visibility))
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
    let hidden: Set<ToolbarPlacement> = values.hiddenBars
    values = declared
    values.resetText()
    values.hiddenBars = hidden
  }
}
