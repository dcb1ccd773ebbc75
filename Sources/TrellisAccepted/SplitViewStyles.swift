import TrellisCore
import TrellisViews

/// How a tablet slides the sidebar of a split view over its detail. Here they all look alike.
public protocol NavigationSplitViewStyle {}

/// Accepted, with no meaning here.
public struct AutomaticNavigationSplitViewStyle: NavigationSplitViewStyle {
  public init() {}
}

extension NavigationSplitViewStyle where Self == AutomaticNavigationSplitViewStyle {
  public static var automatic: Self { Self() }
}

/// Accepted, with no meaning here.
public struct BalancedNavigationSplitViewStyle: NavigationSplitViewStyle {
  public init() {}
}

extension NavigationSplitViewStyle where Self == BalancedNavigationSplitViewStyle {
  public static var balanced: Self { Self() }
}

/// Accepted, with no meaning here.
public struct ProminentDetailNavigationSplitViewStyle: NavigationSplitViewStyle {
  public init() {}
}

extension NavigationSplitViewStyle where Self == ProminentDetailNavigationSplitViewStyle {
  public static var prominentDetail: Self { Self() }
}

extension View {
  /// Accepted, with no meaning here.
  nonisolated public func navigationSplitViewStyle(_ style: some NavigationSplitViewStyle) -> some View { self }
}
