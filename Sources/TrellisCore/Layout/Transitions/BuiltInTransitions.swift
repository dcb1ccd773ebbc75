import Foundation

/// Comes and goes at once.
public struct IdentityTransition: Transition, Sendable {
  nonisolated public init() {}

  public func body(content: Content, phase: TransitionPhase) -> some View { content }
}

extension Transition where Self == IdentityTransition {
  public static var identity: Self { Self() }
}

/// Fades.
public struct OpacityTransition: Transition, Sendable {
  nonisolated public init() {}

  public func body(content: Content, phase: TransitionPhase) -> some View { content.opacity(phase.isIdentity ? 1 : 0) }
}

extension Transition where Self == OpacityTransition {
  public static var opacity: Self { Self() }
}

/// Comes from the leading edge, and goes to the trailing one.
public struct SlideTransition: Transition, Sendable {
  nonisolated public init() {}

  public func body(content: Content, phase: TransitionPhase) -> some View {
    content.modifier(Shift(edge: .trailing, amount: phase.value))
  }
}

extension Transition where Self == SlideTransition {
  public static var slide: Self { Self() }
}

/// Comes from, and goes to, an edge, by its own length.
public struct MoveTransition: Transition, Sendable {
  public var edge: Edge

  nonisolated public init(edge: Edge) {
    self.edge = edge
  }

  public func body(content: Content, phase: TransitionPhase) -> some View {
    content.modifier(Shift(edge: edge, amount: abs(phase.value)))
  }
}

extension Transition where Self == MoveTransition {
  public static func move(edge: Edge) -> Self { Self(edge: edge) }
}

/// Comes from an edge and goes to the other, fading.
public struct PushTransition: Transition, Sendable {
  public var edge: Edge

  nonisolated public init(edge: Edge) {
    self.edge = edge
  }

  public func body(content: Content, phase: TransitionPhase) -> some View {
    content.modifier(Shift(edge: edge, amount: -phase.value)).opacity(phase.isIdentity ? 1 : 0)
  }
}

extension Transition where Self == PushTransition {
  public static func push(from edge: Edge) -> Self { Self(edge: edge) }
}

/// Comes from, and goes to, some distance away.
public struct OffsetTransition: Transition, Sendable {
  public var offset: CGSize

  nonisolated public init(_ offset: CGSize) {
    self.offset = offset
  }

  public func body(content: Content, phase: TransitionPhase) -> some View {
    content.offset(phase.isIdentity ? .zero : offset)
  }
}

extension Transition where Self == OffsetTransition {
  public static func offset(_ offset: CGSize) -> Self { Self(offset) }
  public static func offset(x: CGFloat = 0, y: CGFloat = 0) -> Self { Self(CGSize(width: x, height: y)) }
}

/// Grows from, and shrinks to, a scale.
public struct ScaleTransition: Transition, Sendable {
  public var scale: Double
  public var anchor: UnitPoint

  nonisolated public init(_ scale: Double, anchor: UnitPoint = .center) {
    self.scale = scale
    self.anchor = anchor
  }

  public func body(content: Content, phase: TransitionPhase) -> some View {
    content.scaleEffect(phase.isIdentity ? 1 : scale == 0 ? 1e-3 : scale, anchor: anchor)
  }
}

extension Transition where Self == ScaleTransition {
  public static var scale: Self { Self(0) }
  public static func scale(_ scale: Double, anchor: UnitPoint = .center) -> Self { Self(scale, anchor: anchor) }
}

/// Fades, blurs and scales.
public struct BlurReplaceTransition: Transition, Sendable {
  /// Which way a leaving view scales.
  public enum Configuration: Equatable, Sendable {
    case downUp, upUp
  }

  public var configuration: Configuration

  nonisolated public init(configuration: Configuration) {
    self.configuration = configuration
  }

  public func body(content: Content, phase: TransitionPhase) -> some View {
    content.scaleEffect(phase.isIdentity ? 1 : phase == .didDisappear && configuration == .upUp ? 1.1 : 0.9)
      .blur(radius: phase.isIdentity ? 0 : 7).opacity(phase.isIdentity ? 1 : 0)
  }
}

extension Transition where Self == BlurReplaceTransition {
  public static var blurReplace: Self { blurReplace() }
  public static func blurReplace(_ config: Self.Configuration = .downUp) -> Self { Self(configuration: config) }
}

extension AnyTransition {
  public static var identity: AnyTransition { builtIn(IdentityTransition()) }
  public static var opacity: AnyTransition { builtIn(OpacityTransition()) }
  public static var slide: AnyTransition { builtIn(SlideTransition()) }
  public static func move(edge: Edge) -> AnyTransition { builtIn(MoveTransition(edge: edge)) }
  public static func push(from edge: Edge) -> AnyTransition { builtIn(PushTransition(edge: edge)) }
  public static func offset(_ offset: CGSize) -> AnyTransition { builtIn(OffsetTransition(offset)) }
  public static func offset(x: CGFloat = 0, y: CGFloat = 0) -> AnyTransition {
    builtIn(OffsetTransition(CGSize(width: x, height: y)))
  }
  public static var scale: AnyTransition { builtIn(ScaleTransition(0)) }
  public static func scale(scale: CGFloat, anchor: UnitPoint = .center) -> AnyTransition {
    builtIn(ScaleTransition(scale, anchor: anchor))
  }

  private static func builtIn(_ transition: some Transition & Sendable) -> AnyTransition {
    AnyTransition(isIdentity: transition is IdentityTransition) { transition.apply(content: $0, phase: $1) }
  }
}

/// Moves a view towards an edge by a part of its own length.
private struct Shift {
  let edge: Edge
  var amount: Double

  var animatableData: Double {
    get { amount }
    set { amount = newValue }
  }
}

extension Shift: TransformModifier {
  static var name: String { "a transition" }
  var numbers: Double { amount }

  func transform(for size: CGSize) -> ProjectionTransform {
    let distance: CGFloat = edge == .top || edge == .leading ? -amount : amount
    let isVertical: Bool = edge == .top || edge == .bottom
    return ProjectionTransform(
      CGAffineTransform(
        translationX: isVertical ? 0 : distance * size.width, y: isVertical ? distance * size.height : 0))
  }
}
