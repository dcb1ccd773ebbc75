import TrellisGraph

extension View {
  /// Calls `action` with the old and the new value after `value` changes, and with `initial` also when the view appears.
  nonisolated public func onChange<Value: Equatable>(
    of value: Value, initial: Bool = false, _ action: @escaping (_ oldValue: Value, _ newValue: Value) -> Void
  ) -> some View {
    modifier(ChangeAction(value: value, isInitial: initial, usesOldAction: false, action: action))
  }

  /// Calls `action` after `value` changes, and with `initial` also when the view appears.
  nonisolated public func onChange<Value: Equatable>(
    of value: Value, initial: Bool = false, _ action: @escaping () -> Void
  ) -> some View {
    onChange(of: value, initial: initial) { _, _ in action() }
  }

  /// Calls `action` with the new value after `value` changes. The closure is the one from before the change, so what
  /// it captured is old.
  nonisolated public func onChange<Value: Equatable>(
    of value: Value, perform action: @escaping (_ newValue: Value) -> Void
  ) -> some View {
    modifier(ChangeAction(value: value, isInitial: false, usesOldAction: true) { _, new in action(new) })
  }
}

private struct ChangeAction<Value: Equatable> {
  let value: Value
  let isInitial: Bool
  let usesOldAction: Bool
  let action: (Value, Value) -> Void
}

extension ChangeAction: EffectModifier {
  static func addEffect(_ modifier: Attribute<Self>, in context: ViewContext) {
    var last: ChangeAction? = nil
    context.effect(of: "onChange") {
      modifier.value
    } _: { new in
      guard let old = exchange(&last, with: new) else { return new.isInitial ? new.action(new.value, new.value) : () }
      if !ComparisonPlan.areSame(old.value, new.value) { (new.usesOldAction ? old : new).action(old.value, new.value) }
    }
  }
}

/// A modifier that acts once, however many members its content has.
@MainActor
protocol EffectModifier: PrimitiveModifier {
  static func addEffect(_ modifier: Attribute<Self>, in context: ViewContext)
}

extension EffectModifier {
  static func makeList(
    _ modifier: Field<Self>, in context: ViewContext, content: @escaping (ViewContext) -> ViewList
  ) -> ViewList {
    // The content first, so that inner effects run before outer ones.
    let list: ViewList = content(context)
    addEffect(modifier.attribute(in: context.subgraph), in: context)
    return list
  }
}
