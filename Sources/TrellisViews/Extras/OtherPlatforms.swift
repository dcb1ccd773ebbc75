import Foundation
import TrellisCore

// What only a phone, a tablet or a screen reader gives a meaning. docs/compatibility.md lists each, with the reason.

/// A setting for the size of text. As on a Mac, it is always `large`.
public enum DynamicTypeSize: Comparable, CaseIterable, Sendable {
  case xSmall, small, medium, large, xLarge, xxLarge, xxxLarge
  case accessibility1, accessibility2, accessibility3, accessibility4, accessibility5

  public var isAccessibilitySize: Bool { self >= .accessibility1 }
}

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

extension EnvironmentValues {
  /// Always `large`.
  public var dynamicTypeSize: DynamicTypeSize { .large }
  /// Always false, since no screen reader reads the views.
  public var accessibilityVoiceOverEnabled: Bool { false }
}

extension View {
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
}
