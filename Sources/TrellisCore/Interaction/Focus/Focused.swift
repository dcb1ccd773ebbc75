import TrellisGraph

extension View {
  /// Ties some state to whether the focus is on this view, or inside it.
  nonisolated public func focused(_ condition: FocusState<Bool>.Binding) -> some View {
    focused(condition, equals: true)
  }

  /// Gives some state a value while the focus is on this view, and moves the focus here when it gets that value.
  nonisolated public func focused<Value: Hashable>(_ binding: FocusState<Value>.Binding, equals value: Value)
    -> some View
  {
    modifier(FocusTie(state: binding, value: value))
  }

  /// Gives a focus state a value when this view appears, if nothing has the focus.
  nonisolated public func defaultFocus<Value: Hashable>(_ binding: FocusState<Value>.Binding, _ value: Value)
    -> some View
  {
    modifier(DefaultFocus(state: binding, value: value))
  }
}

/// A view that is tied to a focus state. The focus router tells it when the focus comes and goes.
class FocusTieElement: TransparentElement {
  /// The same for all the views that are tied to one state.
  var stateIdentity: ObjectIdentifier? { preconditionFailure("Abstract.") }

  func hear(hasFocus: Bool) { preconditionFailure("Abstract.") }

  override func answer<Capability>(_ request: CapabilityRequest<Capability>) -> Capability? {
    request.offer(self as FocusTieElement)
  }
}

extension Element {
  /// The ties that apply while this element has the focus: for each state, the innermost.
  var focusTies: [FocusTieElement] {
    var states: Set<ObjectIdentifier?> = []
    return enclosing(FocusTieElement.self).filter { states.insert($0.stateIdentity).inserted }
  }
}

private struct FocusTie<Value: Hashable> {
  let state: FocusState<Value>.Binding
  let value: Value
}

extension FocusTie: ElementModifier {
  static func wrap(_ element: Element, modifier: Attribute<Self>, in context: ViewContext) -> Element {
    let tied: TiedElement<Value> = TiedElement(element, in: context)
    context.effect(of: "focused", .appear) {
      (modifier.value, modifier.value.state.wrappedValue)
    } _: { tie, _ in
      tied.follow(tie)
    }
    context.onRemoval(.disappear) { tied.hear(hasFocus: false) }
    return tied
  }
}

private final class TiedElement<Value: Hashable>: FocusTieElement {
  /// Kept, since the modifier may be freed with the view.
  private var tie: FocusTie<Value>? = nil
  private var hasFocus: Bool = false

  override var stateIdentity: ObjectIdentifier? { tie.map { ObjectIdentifier($0.state.base.location) } }

  override func hear(hasFocus: Bool) {
    guard exchange(&self.hasFocus, with: hasFocus) != hasFocus, let tie else { return }
    if hasFocus {
      tie.state.wrappedValue = tie.value
    } else if tie.state.wrappedValue == tie.value {
      tie.state.wrappedValue = tie.state.unfocused
    }
  }

  /// Moves the focus to agree with the state.
  func follow(_ new: FocusTie<Value>) {
    // A tie around this one may have brought the focus before this one had a state to tell.
    if exchange(&tie, with: new) == nil, hasFocus { new.state.wrappedValue = new.value }
    guard let views = instance.services.surface else { return }
    let value: Value = new.state.wrappedValue
    if hasFocus, value == new.state.unfocused { views.input.focus.clear() }
    guard !hasFocus, value == new.value, value != new.state.unfocused else { return }
    let rivals: [FocusTieElement] = views.input.focus.focusedElement?.focusTies ?? []
    if rivals.contains(where: {
      $0.stateIdentity == stateIdentity && $0.capability(TiedElement.self)?.tie?.value == value
    }) {
      return instance.report(
        "Several views are focused by the value \(Diagnostic.quoting(value)). The first has the focus.",
        hint: "Give each view a value of its own in focused(_:equals:).")
    }
    guard !views.input.focus.move(into: self, in: views.keyList(isComplete: true)) else { return }
    // Nothing here can take the focus, so it stays where it is, and the state says so.
    let current: TiedElement? = rivals.first { $0.stateIdentity == stateIdentity }?.capability(TiedElement.self)
    new.state.wrappedValue = current?.tie?.value ?? new.state.unfocused
  }

  override func answer<Capability>(_ request: CapabilityRequest<Capability>) -> Capability? {
    request.offer(self) ?? super.answer(request)
  }
}

private struct DefaultFocus<Value: Hashable> {
  let state: FocusState<Value>.Binding
  let value: Value
}

extension DefaultFocus: EffectModifier {
  static func addEffect(_ modifier: Attribute<Self>, in context: ViewContext) {
    context.effect(of: "defaultFocus", .appear) {
      ()
    } _: { [services = context.services] in
      let wish: DefaultFocus = modifier.value
      guard services.surface?.input.focus.focusedElement == nil, wish.state.wrappedValue == wish.state.unfocused else {
        return
      }
      wish.state.wrappedValue = wish.value
    }
  }
}
