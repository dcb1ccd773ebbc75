import TrellisCore

/// Lets a menu act on an editor, from which the open menu has taken the focus.
@MainActor
package final class EditorHandle {
  package enum Command {
    case cut, copy, paste, selectAll
  }

  weak var editor: EditorElement? = nil

  nonisolated package init() {}

  package func canPerform(_ command: Command) -> Bool {
    guard let editor, editor.element.subgraph.isAlive else { return false }
    return command == .paste || (command == .selectAll ? editor.model.buffer.count > 0 : editor.canCopy)
  }

  package func perform(_ command: Command) {
    if canPerform(command) { editor?.perform(command) }
  }
}

extension EditorElement {
  fileprivate var canCopy: Bool { shape != .secret && !model.selection.range.isEmpty }

  func perform(_ command: EditorHandle.Command) {
    let system: (any HostSystem)? = services.link.system
    switch command {
    case .selectAll: change { model.select(from: 0, to: model.buffer.count) }
    case .copy: if canCopy { system?.copy(model.selectedText) }
    case .cut:
      guard canCopy, let system else { break }
      system.copy(model.selectedText)
      change { model.delete(by: .character, forward: false) }
    case .paste:
      followDocument()
      rememberDocument(awaitingReply: false)
      system?.paste { [weak self, inputIdentity] in self?.finishPaste($0, for: inputIdentity) }
    }
  }

  /// The clipboard may answer late, when the editor has gone, shows another document, or the user has left it.
  private func finishPaste(_ text: String?, for identity: Int) {
    guard let text, element.subgraph.isAlive, isSuspended || receivesKeys else { return }
    followDocument()
    if identity == inputIdentity { insert(text, isTyped: false) }
    services.writes.requestFrameIfNeeded()
  }
}
