import TrellisCore

extension View {
  /// Says what state a built-in view is in. `value` says the same in a word, for tests.
  nonisolated package func semanticsStates(
    _ states: SemanticsStates, traits: AccessibilityTraits = [], value: String? = nil
  ) -> some View {
    semanticsDetails { details in
      details.states = states
      details.addedTraits = traits
      details.value = value
    }
  }

  /// Says whether a toggle is on. It is `nil` if it is partly so.
  nonisolated package func semanticsState(isOn: Bool?) -> some View {
    semanticsStates(isOn.map { $0 ? .isOn : [] } ?? .isMixed, value: isOn.map { $0 ? "on" : "off" } ?? "mixed")
  }
}
