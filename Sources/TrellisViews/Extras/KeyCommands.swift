import TrellisCore

/// The direction of an arrow key.
public enum MoveCommandDirection: Hashable, Sendable {
  case up, down, left, right
}

extension View {
  /// Calls `action` for an arrow key, while the focus is in the view.
  nonisolated public func onMoveCommand(perform action: ((MoveCommandDirection) -> Void)?) -> some View {
    let directions: [KeyEquivalent: MoveCommandDirection] = [
      .upArrow: .up, .downArrow: .down, .leftArrow: .left, .rightArrow: .right,
    ]
    return onKeyPress { press in directions[press.key].flatMap { action?($0) } == nil ? .ignored : .handled }
  }

  /// Calls `action` for Backspace or Delete, while the focus is in the view.
  nonisolated public func onDeleteCommand(perform action: (() -> Void)?) -> some View {
    onKeyPress(keys: [.delete, .deleteForward]) { _ in action?() == nil ? .ignored : .handled }
  }
}
