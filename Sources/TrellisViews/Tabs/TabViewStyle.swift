import TrellisCore

/// One of the built-in looks of a tab view.
public enum _TabViewKind: Equatable, Sendable {
  case bar
  case sidebar
  case pages(hasDots: Bool)
}

/// A look for tab views.
public protocol TabViewStyle {
  var _kind: _TabViewKind { get }
}

extension View {
  /// Sets the look of the tab views in this view.
  nonisolated public func tabViewStyle(_ style: some TabViewStyle) -> some View {
    environment(\.tabViewKind, style._kind)
  }
}

extension EnvironmentValues {
  private enum TabKindKey: EnvironmentKey {
    static let defaultValue: _TabViewKind = .bar
  }

  var tabViewKind: _TabViewKind {
    get { self[TabKindKey.self] }
    set { self[TabKindKey.self] = newValue }
  }
}

/// Shows a bar of buttons: above the views on a desktop, and elsewhere below them.
public struct DefaultTabViewStyle: TabViewStyle {
  public init() {}
  public var _kind: _TabViewKind { .bar }
}

extension TabViewStyle where Self == DefaultTabViewStyle {
  public static var automatic: Self { Self() }
}

/// Shows the views as pages, with a dot for each.
public struct PageTabViewStyle: TabViewStyle {
  /// Whether there are dots.
  public enum IndexDisplayMode: Sendable {
    case automatic, always, never
  }

  public let _kind: _TabViewKind

  public init(indexDisplayMode: IndexDisplayMode = .automatic) {
    _kind = .pages(hasDots: indexDisplayMode != .never)
  }
}

extension TabViewStyle where Self == PageTabViewStyle {
  public static var page: Self { Self() }

  public static func page(indexDisplayMode: PageTabViewStyle.IndexDisplayMode) -> Self {
    Self(indexDisplayMode: indexDisplayMode)
  }
}

/// Shows the tabs in a sidebar, with their sections. On a narrow phone it is a bar.
public struct SidebarAdaptableTabViewStyle: TabViewStyle {
  public init() {}

  public var _kind: _TabViewKind { .sidebar }
}

extension TabViewStyle where Self == SidebarAdaptableTabViewStyle {
  public static var sidebarAdaptable: Self { Self() }
}

/// Shows a bar of buttons.
public struct TabBarOnlyTabViewStyle: TabViewStyle {
  public init() {}

  public var _kind: _TabViewKind { .bar }
}

extension TabViewStyle where Self == TabBarOnlyTabViewStyle {
  public static var tabBarOnly: Self { Self() }
}

/// Shows a bar of buttons.
public struct GroupedTabViewStyle: TabViewStyle {
  public init() {}

  public var _kind: _TabViewKind { .bar }
}

extension TabViewStyle where Self == GroupedTabViewStyle {
  public static var grouped: Self { Self() }
}
