import TrellisGraph

extension View {
  /// Calls `action` when the view appears. What it changes is already in the first frame that shows the view.
  nonisolated public func onAppear(perform action: (() -> Void)? = nil) -> some View {
    modifier(AppearAction(action: action))
  }

  /// Calls `action` after the view has been removed.
  nonisolated public func onDisappear(perform action: (() -> Void)? = nil) -> some View {
    modifier(DisappearAction(action: action))
  }
}

private struct AppearAction {
  let action: (() -> Void)?
}

extension AppearAction: ElementModifier {
  static func wrap(_ element: Element, modifier: Attribute<Self>, in context: ViewContext) -> Element {
    context.whileShown(element, for: "onAppear") {
      modifier.value
    } update: { new, wasShown in
      if !wasShown { new.action?() }
    }
    return element
  }
}

private struct DisappearAction {
  let action: (() -> Void)?
}

extension DisappearAction: ElementModifier {
  static func wrap(_ element: Element, modifier: Attribute<Self>, in context: ViewContext) -> Element {
    guard !context.isInTemporaryRow else { return element }
    // The modifier may be freed with the view, so its latest action is kept. A view that never appeared has none.
    var action: (() -> Void)? = nil
    context.whileShown(element, for: "onDisappear") {
      modifier.value
    } update: { new, _ in
      action = new.action
    } onHide: {
      action.take()?()
    }
    context.subgraph.onInvalidate { [instance = context.instance, services = context.services] in
      let disappear: () -> Void = {
        services.perform(.effect(modifier: "onDisappear", view: instance, attribute: nil)) { action?() }
      }
      // If a view around this one leaves with a transition, the action waits for its end.
      let lineage: [Int] =
        services.clock.isInUse && services.clock.change != nil
        ? [element.identity] + element.ancestors.map(\.identity) : []
      services.effects.add(element.leavesAtOnce ? .vanish : .disappear) {
        guard let exit = lineage.lazy.compactMap({ services.exits.stages[$0] }).first(where: \.subgraph.isAlive) else {
          return disappear()
        }
        exit.farewells.append(disappear)
      }
    }
    return element
  }
}

extension ViewContext {
  /// An effect that runs only while `element` is shown. `update` is also told whether it was shown already.
  func whileShown<Value>(
    _ element: Element, for modifier: StaticString, reading read: @escaping () -> Value,
    update: @escaping (Value, Bool) -> Void, onHide: @escaping () -> Void = {}
  ) {
    var wasShown: Bool = false
    effect(of: modifier, .appear) { [mayBeUnplaced, mayBeCovered] in
      (read(), (!mayBeUnplaced || element.isPlaced) && !(mayBeCovered && element.isCovered))
    } _: { value, isShown in
      if isShown { update(value, wasShown) } else if wasShown { onHide() }
      wasShown = isShown
    }
  }
}
