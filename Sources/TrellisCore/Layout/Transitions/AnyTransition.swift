import Foundation
import TrellisGraph

/// A transition of any type.
public struct AnyTransition: @unchecked Sendable {
  /// What is done on the way in, or on the way out.
  struct Side {
    var apply: @MainActor (AnyView, TransitionPhase) -> AnyView
    /// Whether some part brings its own animation.
    var isSelfAnimating: Bool = false
    var isIdentity: Bool = false
  }

  let insertion: Side
  let removal: Side

  private init(insertion: Side, removal: Side) {
    self.insertion = insertion
    self.removal = removal
  }

  init<Body: View>(
    isIdentity: Bool = false, @ViewBuilder body: @escaping @MainActor (AnyView, TransitionPhase) -> Body
  ) {
    let side: Side = Side(apply: { AnyView(body($0, $1)) }, isIdentity: isIdentity)
    self.init(insertion: side, removal: side)
  }

  /// Erases the type of a transition.
  @MainActor @preconcurrency
  public init<Base: Transition>(_ transition: Base) {
    self =
      (transition as? any ErasableTransition)?.erased
      ?? AnyTransition(isIdentity: transition is IdentityTransition) {
        TransitionBody(transition: transition, content: $0, phase: $1)
      }
  }

  /// Comes with one transition, and goes with another.
  public static func asymmetric(insertion: AnyTransition, removal: AnyTransition) -> AnyTransition {
    AnyTransition(insertion: insertion.insertion, removal: removal.removal)
  }

  /// Comes from, and goes to, the look of one modifier. In between it has the other.
  public static func modifier<Modifier: ViewModifier>(active: Modifier, identity: Modifier) -> AnyTransition {
    nonisolated(unsafe) let (active, identity): (Modifier, Modifier) = (active, identity)
    return AnyTransition { $0.modifier($1.isIdentity ? identity : active) }
  }

  /// Returns a transition that does both this and another.
  public func combined(with other: AnyTransition) -> AnyTransition {
    func both(_ first: Side, _ second: Side) -> Side {
      Side(
        apply: { [first = first.apply, second = second.apply] in second(first($0, $1), $1) },
        isSelfAnimating: first.isSelfAnimating || second.isSelfAnimating)
    }
    return AnyTransition(insertion: both(insertion, other.insertion), removal: both(removal, other.removal))
  }

  /// Returns the transition with an animation of its own, which it has whatever the transaction.
  public func animation(_ animation: Animation?) -> AnyTransition {
    func animated(_ side: Side) -> Side {
      Side(
        apply: { [apply = side.apply] in AnyView(apply($0, $1).animation(animation, value: $1)) },
        isSelfAnimating: animation != nil)
    }
    return AnyTransition(insertion: animated(insertion), removal: animated(removal))
  }

  /// Both sides at once, for a view that stays through every phase.
  @MainActor
  func view(_ content: some View, in phase: TransitionPhase) -> AnyView {
    removal.apply(
      insertion.apply(AnyView(content), phase == .willAppear ? phase : .identity),
      phase == .didDisappear ? phase : .identity)
  }
}

private struct TransitionBody<Base: Transition>: View, BuiltInView {
  let transition: Base
  let content: AnyView
  let phase: TransitionPhase

  var body: some View { transition.apply(content: content, phase: phase) }
}

extension View {
  /// Sets how the view comes and goes in an animated change. The default is to fade.
  @_disfavoredOverload
  nonisolated public func transition(_ transition: AnyTransition) -> some View {
    modifier(TransitionModifier(transition: transition))
  }

  /// Sets how the view comes and goes in an animated change.
  public func transition(_ transition: some Transition) -> some View { self.transition(AnyTransition(transition)) }
}

/// A view's transition, kept where it can still be had once the view has gone.
struct DeclaredTransition {
  let transition: AnyTransition
  let environment: EnvironmentValues
}

private struct TransitionModifier {
  let transition: AnyTransition
}

extension TransitionModifier: ElementModifier {
  static func wrap(_ element: Element, modifier: Attribute<Self>, in context: ViewContext) -> Element {
    let declaring: DeclaringElement = DeclaringElement(element, in: context)
    let environment: Attribute<EnvironmentValues> = context.environment.values
    context.subgraph.rule(evaluation: .barrier) {
      let transition: AnyTransition = modifier.value.transition
      declaring.latest = DeclaredTransition(transition: transition, environment: environment.untrackedValue)
      if transition.removal.isIdentity { declaring.clock.hasIdentityTransitions = true }
      if transition.insertion.isSelfAnimating || transition.removal.isSelfAnimating {
        (declaring.clock.isInUse, declaring.clock.hasSelfAnimatingTransitions) = (true, true)
      }
    }
    .schedule()
    return declaring
  }
}

private final class DeclaringElement: TransparentElement {
  var latest: DeclaredTransition? = nil

  override var transition: DeclaredTransition? { latest }
}

extension Element {
  /// For an element that has just been removed: whether the outermost view that went with it has no transition.
  var leavesAtOnce: Bool {
    clock.hasIdentityTransitions
      && ancestors.prefix { !$0.subgraph.isAlive }.reduce(self) { $1 }.transition?.transition.removal.isIdentity == true
  }
}
