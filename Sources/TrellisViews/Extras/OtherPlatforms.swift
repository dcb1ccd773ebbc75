import Foundation
import TrellisCore

// What only a phone, a tablet or a screen reader gives a meaning. docs/compatibility.md lists each, with the reason.

/// A length that follows the size of text, and so here stays as it is given.
@propertyWrapper
public struct ScaledMetric<Value: BinaryFloatingPoint>: DynamicProperty {
  public let wrappedValue: Value

  public init(wrappedValue: Value, relativeTo textStyle: Font.TextStyle = .body) {
    self.wrappedValue = wrappedValue
  }
}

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
public enum InterfaceOrientation: Sendable {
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
  nonisolated public func hoverEffectDisabled(_ disabled: Bool = true) -> some View { self }
  /// Accepted, with no meaning here.
  nonisolated public func accessibilityIgnoresInvertColors(_ active: Bool = true) -> some View { self }
  /// Accepted, with no meaning here.
  nonisolated public func accessibilityShowsLargeContentViewer() -> some View { self }
  /// Accepted, with no meaning here.
  nonisolated public func accessibilitySortPriority(_ sortPriority: Double) -> some View { self }
  /// Accepted, with no meaning here.
  @_disfavoredOverload
  nonisolated public func accessibilityInputLabels(_ labels: [some StringProtocol]) -> some View { self }
  /// Accepted, with no meaning here.
  nonisolated public func dynamicTypeSize(_ size: DynamicTypeSize) -> some View { self }
  /// Accepted, with no meaning here.
  nonisolated public func dynamicTypeSize(_ range: some RangeExpression<DynamicTypeSize>) -> some View { self }
  /// Accepted, with no meaning here.
  nonisolated public func hoverEffect(_ effect: HoverEffect = .automatic) -> some View { self }
  /// Accepted, with no meaning here.
  nonisolated public func scrollBounceBehavior(_ behavior: ScrollBounceBehavior, axes: Axis.Set = .vertical)
    -> some View
  { self }
  /// Accepted, with no meaning here.
  nonisolated public func accessibilityInputLabels(_ labels: [LocalizedStringKey]) -> some View { self }
  /// Accepted, with no meaning here.
  nonisolated public func accessibilityRespondsToUserInteraction(_ responds: Bool = true) -> some View { self }
  /// Accepted, with no meaning here.
  nonisolated public func listRowHoverEffect(_ effect: HoverEffect?) -> some View { self }
  /// Accepted, with no meaning here.
  nonisolated public func listRowHoverEffectDisabled(_ disabled: Bool = true) -> some View { self }
}
