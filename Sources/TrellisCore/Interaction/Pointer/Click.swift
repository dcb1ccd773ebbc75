/// How the primary button went down.
package struct Click: Equatable, Sendable {
  /// 2 for the second press of a double click, and so on.
  package var count: Int
  package var modifiers: EventModifiers

  package init(count: Int = 1, modifiers: EventModifiers = []) {
    self.count = count
    self.modifiers = modifiers
  }
}

/// What an action can ask about the input that it is answering.
@MainActor
package struct CurrentInput {
  let link: HostLink?

  /// The press that is going on, or has just ended. `nil` when the action answers a key, or no input at all.
  package var click: Click? { link?.services?.click }
}

extension EnvironmentValues {
  package var currentInput: CurrentInput { CurrentInput(link: hostLink) }
}
