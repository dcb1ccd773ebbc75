/// Where a view is in coming or going.
public enum TransitionPhase: Hashable, Sendable {
  case willAppear, identity, didDisappear

  /// Whether the view is simply there.
  public var isIdentity: Bool { self == .identity }
  /// -1, 0 or 1.
  public var value: Double { self == .willAppear ? -1 : self == .identity ? 0 : 1 }
}

/// Stands for the view that a transition is applied to.
public struct PlaceholderContentView<Value>: View, BuiltInView {
  let view: AnyView

  package init(view: AnyView) {
    self.view = view
  }

  public var body: some View { view }
}

/// How a view comes and goes.
@MainActor @preconcurrency
public protocol Transition {
  associatedtype Body: View
  typealias Content = PlaceholderContentView<Self>

  /// Returns the view as it is in a phase. What differs from phase to phase is animated.
  @ViewBuilder func body(content: Content, phase: TransitionPhase) -> Body
  /// What kind of transition it is.
  static var properties: TransitionProperties { get }
}

/// What kind of transition a type is.
public struct TransitionProperties: Sendable {
  /// Whether it moves the view.
  public var hasMotion: Bool

  public init(hasMotion: Bool = true) {
    self.hasMotion = hasMotion
  }
}

extension Transition {
  public static var properties: TransitionProperties {
    TransitionProperties(hasMotion: self != OpacityTransition.self && self != IdentityTransition.self)
  }

  /// Returns a transition that does both this and another.
  public func combined(with other: some Transition) -> some Transition {
    ErasedTransition(AnyTransition(self).combined(with: AnyTransition(other)))
  }

  /// Returns the transition with an animation of its own, which it has whatever the transaction.
  public func animation(_ animation: Animation?) -> some Transition {
    ErasedTransition(AnyTransition(self).animation(animation))
  }

  /// Returns a view as this transition shows it in a phase.
  public func apply(content: some View, phase: TransitionPhase) -> some View {
    body(content: Content(view: AnyView(content)), phase: phase)
  }
}

/// A transition that is made of an `AnyTransition`.
@MainActor
protocol ErasableTransition {
  var erased: AnyTransition { get }
}

private struct ErasedTransition: Transition, ErasableTransition {
  let erased: AnyTransition

  init(_ erased: AnyTransition) {
    self.erased = erased
  }

  func body(content: Content, phase: TransitionPhase) -> some View { erased.view(content, in: phase) }
}

/// One transition for coming, and another for going.
public struct AsymmetricTransition<Insertion: Transition, Removal: Transition>: Transition, ErasableTransition {
  public var insertion: Insertion
  public var removal: Removal

  public init(insertion: Insertion, removal: Removal) {
    self.insertion = insertion
    self.removal = removal
  }

  var erased: AnyTransition { .asymmetric(insertion: AnyTransition(insertion), removal: AnyTransition(removal)) }

  public func body(content: Content, phase: TransitionPhase) -> some View { erased.view(content, in: phase) }
}
