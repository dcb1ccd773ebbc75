import TrellisGraph

extension View {
  /// Like `onChange` with `initial`, for a value that has no `==`, and so is compared field by field.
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
    context.onNewValue(for: "onChange") {
      modifier.value.value
    } _: { _, new in
      modifier.value.action(new)
    }
  }
}
