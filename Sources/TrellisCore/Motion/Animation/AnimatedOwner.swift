import TrellisGraph

/// A modifier whose body runs in each frame, with its data part-way to the new value.
@MainActor @preconcurrency
public protocol AnimatableModifier: Animatable, ViewModifier {}

/// Makes the attribute of an `Animatable` view or modifier follow its animations.
@MainActor
struct AnimatedOwner<Owner> {
  let wrap: (Attribute<Owner>, ViewContext) -> Attribute<Owner>

  /// Fails for a type whose body need not run. Shapes and geometry effects are animated where they are drawn.
  init?() {
    guard let type = Conformances.cast(Owner.self, to: (any Animatable.Type).self),
      !Conformances.includes(Owner.self, (any Shape.Type).self),
      !Conformances.includes(Owner.self, (any GeometryEffect.Type).self)
    else { return nil }
    func open<Value: Animatable>(_ type: Value.Type) -> (Attribute<Owner>, ViewContext) -> Attribute<Owner> {
      { owner, context in
        let rule: AnimatedValue<Value> = AnimatedValue(
          source: owner as! Attribute<Value>, scope: context.scope, clock: context.services.clock,
          identity: context.services.nextSerial())
        return context.subgraph.rule(rule) as! Attribute<Owner>
      }
    }
    wrap = open(type)
  }
}

@MainActor
private struct AnimatedValue<Value: Animatable>: @MainActor StatefulRule, @MainActor CustomStringConvertible {
  let source: Attribute<Value>
  let scope: TransactionScope?
  let clock: AnimationClock
  let identity: Int
  var tween: Tween<Value.AnimatableData> = Tween()

  var description: String { "animated \(displayName(of: Value.self))" }

  mutating func evaluate(in context: borrowing RuleContext<Value>) -> Value {
    tween.present(whole: source.value, on: clock) { [clock, scope, identity] in
      clock.change.flatMap { identity < $0.firstNewIdentity ? $0.transaction(in: scope) : nil }
    }
  }
}
