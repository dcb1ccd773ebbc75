import TrellisCore

/// Which way to change an adjustable view.
public enum AccessibilityAdjustmentDirection: Hashable, Sendable {
  case increment, decrement
}

extension View {
  /// Gives the view an action.
  nonisolated public func accessibilityAction(
    _ actionKind: AccessibilityActionKind = .default, _ handler: @escaping () -> Void
  ) -> some View {
    accessibilityActions([actionKind]) { _ in handler() }
  }

  /// Gives the view an action with a name.
  nonisolated public func accessibilityAction(named name: Text, _ handler: @escaping () -> Void) -> some View {
    accessibilityActions([], named: name) { _ in handler() }
  }

  /// Gives the view an action with a localized name.
  nonisolated public func accessibilityAction(named nameKey: LocalizedStringKey, _ handler: @escaping () -> Void)
    -> some View
  {
    accessibilityAction(named: Text(nameKey), handler)
  }

  /// Gives the view an action with a stored string as its name.
  @_disfavoredOverload
  nonisolated public func accessibilityAction(named name: some StringProtocol, _ handler: @escaping () -> Void)
    -> some View
  {
    accessibilityAction(named: Text(name), handler)
  }

  /// Lets the view's value be stepped up and down.
  nonisolated public func accessibilityAdjustableAction(
    _ handler: @escaping (AccessibilityAdjustmentDirection) -> Void
  ) -> some View {
    accessibilityActions([.increment, .decrement]) { handler($0 == .increment ? .increment : .decrement) }
  }
}
