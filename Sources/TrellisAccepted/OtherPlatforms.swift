import Foundation
import TrellisCore
import TrellisViews

// What only a phone, a tablet or a screen reader gives a meaning. docs/compatibility/accepted.md gives the reasons.

/// How a tablet's pointer takes the shape of a control.
public struct HoverEffect: Sendable {
  public static let automatic: HoverEffect = HoverEffect()
  public static let highlight: HoverEffect = HoverEffect()
  public static let lift: HoverEffect = HoverEffect()
}

/// When content springs back from its end.
public struct ScrollBounceBehavior: Sendable {
  public static let automatic: ScrollBounceBehavior = ScrollBounceBehavior()
  public static let always: ScrollBounceBehavior = ScrollBounceBehavior()
  public static let basedOnSize: ScrollBounceBehavior = ScrollBounceBehavior()
}

/// Which way up a preview is shown.
public enum InterfaceOrientation: CaseIterable, Sendable {
  case portrait, portraitUpsideDown, landscapeLeft, landscapeRight
}

/// How a phone brings a page in.
public struct NavigationTransition: Sendable {
  public static let automatic: NavigationTransition = NavigationTransition()
  public static func zoom(sourceID: some Hashable, in namespace: Namespace.ID) -> NavigationTransition { .automatic }
}

/// How a link looks while a phone's page zooms out of it.
public struct EmptyMatchedTransitionSourceConfiguration: Sendable {
  public func background(_ color: Color) -> Self { self }
  public func clipShape(_ shape: RoundedRectangle) -> Self { self }
  public func shadow(color: Color = .black, radius: CGFloat, x: CGFloat = 0, y: CGFloat = 0) -> Self { self }
}

/// How a tablet lays its bar out.
public enum ToolbarRole: Sendable {
  case automatic, navigationStack, browser, editor
}

/// Whether a swipe on a phone's sheet resizes or scrolls it.
public enum PresentationContentInteraction: Sendable {
  case automatic, resizes, scrolls
}

/// When a phone's tab bar shrinks.
public enum TabBarMinimizeBehavior: Sendable {
  case automatic, never, onScrollDown, onScrollUp
}

extension View {
  /// Accepted, with no meaning here.
  nonisolated public func accessibilityShowsLargeContentViewer(@ViewBuilder _ largeContentView: () -> some View)
    -> some View
  { self }

  /// Accepted, with no meaning here.
  nonisolated public func presentationBackgroundInteraction(_ interaction: PresentationBackgroundInteraction)
    -> some View
  { self }

  /// Accepted, with no meaning here.
  nonisolated public func searchPresentationToolbarBehavior(_ behavior: SearchPresentationToolbarBehavior) -> some View
  { self }

  /// Accepted, with no meaning here.
  nonisolated public func searchToolbarBehavior(_ behavior: SearchToolbarBehavior) -> some View { self }

  /// Accepted, with no meaning here but for the value in the environment.
  nonisolated public func menuOrder(_ order: MenuOrder) -> some View { environment(\.menuOrder, order) }

  /// Accepted, with no meaning here.
  nonisolated public func tabBarMinimizeBehavior(_ behavior: TabBarMinimizeBehavior) -> some View { self }
  /// Accepted, with no meaning here.
  nonisolated public func statusBar(hidden: Bool) -> some View { self }
  /// Accepted, with no meaning here.
  nonisolated public func statusBarHidden(_ hidden: Bool = true) -> some View { self }
  /// Accepted, with no meaning here.
  nonisolated public func persistentSystemOverlays(_ visibility: Visibility) -> some View { self }
  /// Accepted, with no meaning here.
  nonisolated public func defersSystemGestures(on edges: Edge.Set) -> some View { self }
  /// Accepted, with no meaning here.
  nonisolated public func previewInterfaceOrientation(_ value: InterfaceOrientation) -> some View { self }
  /// Accepted, with no meaning here.
  nonisolated public func navigationTransition(_ style: NavigationTransition) -> some View { self }
  /// Accepted, with no meaning here.
  nonisolated public func matchedTransitionSource(id: some Hashable, in namespace: Namespace.ID) -> some View { self }
  /// Accepted, with no meaning here.
  nonisolated public func toolbarRole(_ role: ToolbarRole) -> some View { self }
  /// Accepted, with no meaning here.
  nonisolated public func presentationContentInteraction(_ behavior: PresentationContentInteraction) -> some View {
    self
  }
  /// Accepted, with no meaning here.
  nonisolated public func matchedTransitionSource(
    id: some Hashable, in namespace: Namespace.ID,
    configuration: (EmptyMatchedTransitionSourceConfiguration) -> EmptyMatchedTransitionSourceConfiguration
  ) -> some View { self }
  /// Accepted, with no meaning here.
  nonisolated public func defaultHoverEffect(_ effect: HoverEffect?) -> some View { self }
  /// Accepted, with no meaning here.
  nonisolated public func hoverEffectDisabled(_ disabled: Bool = true) -> some View {
    transformEnvironment(\.isHoverEffectEnabled) { $0 = $0 && !disabled }
  }
  /// Accepted, with no meaning here.
  nonisolated public func accessibilityIgnoresInvertColors(_ active: Bool = true) -> some View { self }
  /// Accepted, with no meaning here.
  nonisolated public func accessibilityShowsLargeContentViewer() -> some View { self }
  /// Accepted, with no meaning here.
  nonisolated public func hoverEffect(_ effect: HoverEffect = .automatic, isEnabled: Bool = true) -> some View { self }
  /// Accepted, with no meaning here.
  nonisolated public func scrollBounceBehavior(_ behavior: ScrollBounceBehavior, axes: Axis.Set = .vertical)
    -> some View
  {
    transformEnvironment(\.horizontalScrollBounceBehavior) { if axes.contains(.horizontal) { $0 = behavior } }
      .transformEnvironment(\.verticalScrollBounceBehavior) { if axes.contains(.vertical) { $0 = behavior } }
  }

  /// Accepted, with no meaning here.
  nonisolated public func accessibilityRespondsToUserInteraction(_ responds: Bool = true) -> some View { self }
  /// Accepted, with no meaning here.
  nonisolated public func listRowHoverEffect(_ effect: HoverEffect?) -> some View { self }
  /// Accepted, with no meaning here.
  nonisolated public func listRowHoverEffectDisabled(_ disabled: Bool = true) -> some View { self }
}

/// Whether a phone turns a menu's items round, so that the first is nearest the finger.
public enum MenuOrder: Hashable, Sendable {
  case automatic, priority, fixed
}

/// Whether a phone hides its bar during a search.
public enum SearchPresentationToolbarBehavior: Hashable, Sendable {
  case automatic, avoidHidingContent
}

/// Whether a phone shrinks an idle search field to a button.
public enum SearchToolbarBehavior: Hashable, Sendable {
  case automatic, minimize
}

/// Whether a phone lets the user work behind a sheet. As on a Mac, a sheet here is always modal.
public struct PresentationBackgroundInteraction: Sendable {
  public static let automatic: PresentationBackgroundInteraction = PresentationBackgroundInteraction()
  public static let enabled: PresentationBackgroundInteraction = PresentationBackgroundInteraction()
  public static let disabled: PresentationBackgroundInteraction = PresentationBackgroundInteraction()

  public static func enabled(upThrough detent: PresentationDetent) -> PresentationBackgroundInteraction { .enabled }
}

extension EnvironmentValues {
  private enum MenuOrderKey: EnvironmentKey {
    static var defaultValue: MenuOrder { .automatic }
  }

  /// Nothing here follows it.
  public var menuOrder: MenuOrder {
    get { self[MenuOrderKey.self] }
    set { self[MenuOrderKey.self] = newValue }
  }

  private enum IsHoverEffectEnabledKey: EnvironmentKey {
    static var defaultValue: Bool { true }
  }

  /// Nothing here follows it.
  public var isHoverEffectEnabled: Bool {
    get { self[IsHoverEffectEnabledKey.self] }
    set { self[IsHoverEffectEnabledKey.self] = newValue }
  }

  private enum HorizontalScrollBounceBehaviorKey: EnvironmentKey {
    static var defaultValue: ScrollBounceBehavior { .automatic }
  }

  /// Nothing here follows it.
  public var horizontalScrollBounceBehavior: ScrollBounceBehavior {
    get { self[HorizontalScrollBounceBehaviorKey.self] }
    set { self[HorizontalScrollBounceBehaviorKey.self] = newValue }
  }

  private enum VerticalScrollBounceBehaviorKey: EnvironmentKey {
    static var defaultValue: ScrollBounceBehavior { .automatic }
  }

  /// Nothing here follows it.
  public var verticalScrollBounceBehavior: ScrollBounceBehavior {
    get { self[VerticalScrollBounceBehaviorKey.self] }
    set { self[VerticalScrollBounceBehaviorKey.self] = newValue }
  }

  private enum ScrollDismissesKeyboardModeKey: EnvironmentKey {
    static var defaultValue: ScrollDismissesKeyboardMode { .automatic }
  }

  /// Nothing here follows it.
  public var scrollDismissesKeyboardMode: ScrollDismissesKeyboardMode {
    get { self[ScrollDismissesKeyboardModeKey.self] }
    set { self[ScrollDismissesKeyboardModeKey.self] = newValue }
  }

  private enum AutocorrectionDisabledKey: EnvironmentKey {
    static var defaultValue: Bool { false }
  }

  /// Nothing here follows it.
  public var autocorrectionDisabled: Bool {
    get { self[AutocorrectionDisabledKey.self] }
    set { self[AutocorrectionDisabledKey.self] = newValue }
  }

  private enum AllowsTighteningKey: EnvironmentKey {
    static var defaultValue: Bool { false }
  }

  /// Nothing here follows it.
  public var allowsTightening: Bool {
    get { self[AllowsTighteningKey.self] }
    set { self[AllowsTighteningKey.self] = newValue }
  }

  private enum ContentTransitionAddsDrawingGroupKey: EnvironmentKey {
    static var defaultValue: Bool { false }
  }

  /// Nothing here follows it.
  public var contentTransitionAddsDrawingGroup: Bool {
    get { self[ContentTransitionAddsDrawingGroupKey.self] }
    set { self[ContentTransitionAddsDrawingGroupKey.self] = newValue }
  }
}

/// Whether a tablet starts with a bar or a sidebar. Here only a phone has the bar.
public enum AdaptableTabBarPlacement: Hashable, Sendable {
  case automatic, tabBar, sidebar
}

/// Whether a phone's search tab opens its keyboard.
public enum TabSearchActivation: Hashable, Sendable {
  case automatic, searchTabSelection
}

/// A gesture of the hand that wears a watch.
public enum HandGestureShortcut: Hashable, Sendable {
  case primaryAction
}

extension View {
  /// Accepted, with no meaning here.
  nonisolated public func defaultAdaptableTabBarPlacement(_ defaultPlacement: AdaptableTabBarPlacement = .automatic)
    -> some View
  { self }

  /// Accepted, with no meaning here.
  nonisolated public func tabViewSearchActivation(_ activation: TabSearchActivation) -> some View { self }

  /// Accepted, with no meaning here.
  nonisolated public func handGestureShortcut(_ shortcut: HandGestureShortcut, isEnabled: Bool = true) -> some View {
    self
  }

  /// Accepted, with no meaning here.
  nonisolated public func onPlayPauseCommand(perform action: (() -> Void)?) -> some View { self }

  /// Accepted, with no meaning here.
  nonisolated public func onOpenURL(prefersInApp: Bool) -> some View { self }

}
