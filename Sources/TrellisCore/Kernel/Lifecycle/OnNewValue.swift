import TrellisGraph

extension View {
  /// Like `onChange` with `initial`, for a value that has no `==`, and so is compared field by field.
  ///
  /// What the action writes is animated as the change was.
  nonisolated package func onNewValue<Value>(_ value: Value, perform action: @escaping @MainActor (Value) -> Void)
    -> some View
  {
    modifier(NewValueAction(value: value, action: action))
  }
}

private struct NewValueAction<Value> {
  let value: Value
  let action: @MainActor (Value) -> Void
}

extension NewValueAction: EffectModifier {
  static func addEffect(_ modifier: Attribute<Self>, in context: ViewContext) {
    var last: Value? = .none
    var isFirst: Bool = true
    context.effect(of: "onChange") {
      (modifier.value.value, exchange(&isFirst, with: false) ? nil : context.animatedTransaction)
    } _: { (new: Value, transaction: Transaction?) in
      if case .some(let old) = exchange(&last, with: .some(new)), ComparisonPlan.areSame(old, new) { return }
      withTransaction(transaction ?? Transaction.current) { modifier.value.action(new) }
    }
  }
}
