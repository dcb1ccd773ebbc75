import Foundation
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

  private var living: EditorElement? { editor.flatMap { $0.element.subgraph.isAlive ? $0 : nil } }

  /// In bytes.
  package var selection: Range<Int>? { living?.model.selection.range }
  package var selectedText: String { living?.model.selectedText ?? "" }
  package var hasAttributes: Bool { living?.rich != nil }

  package func toggle(_ format: TextFormat) { living?.toggle(format) }

  /// Selects some bytes, and scrolls to them.
  package func select(_ range: Range<Int>) {
    guard let editor: EditorElement = living else { return }
    editor.change {
      let part: Range<Int> = range.clamped(to: 0..<editor.model.buffer.count)
      editor.model.select(from: part.lowerBound, to: part.upperBound)
    }
  }

  /// Replaces the parts that `find` gives for the present text, as one step of the history.
  package func replace(with text: String, where find: (String) -> [Range<Int>]) {
    guard let editor: EditorElement = living, editor.isEnabled else { return }
    editor.change { editor.model.replace(find(editor.model.buffer.string), with: text) }
  }
}

extension EditorElement {
  fileprivate var canCopy: Bool { shape != .secret && !model.selection.range.isEmpty }

  func perform(_ command: EditorHandle.Command) {
    let system: (any HostSystem)? = services.link.system
    switch command {
    case .selectAll: change { model.select(from: 0, to: model.buffer.count) }
    case .copy: if canCopy, let system { copySelection(to: system) }
    case .cut:
      guard canCopy, let system else { break }
      copySelection(to: system)
      change { model.delete(by: .character, forward: false) }
    case .paste:
      followDocument()
      rememberDocument(awaitingReply: false)
      system?.paste { [weak self, inputIdentity] in self?.finishPaste($0, for: inputIdentity) }
    }
  }

  private func copySelection(to system: any HostSystem) {
    system.copy(model.selectedText)
    RichText.copied = rich.map { AttributedString($0.text[$0.text.range(ofBytes: model.selection.range)]) }
  }

  /// The clipboard may answer late, when the editor has gone, shows another document, or the user has left it.
  private func finishPaste(_ text: String?, for identity: Int) {
    guard let text, element.subgraph.isAlive, isSuspended || receivesKeys else { return }
    followDocument()
    rich?.pasting = RichText.copied
    if identity == inputIdentity { insert(text, isTyped: false) }
    rich?.pasting = nil
    services.writes.requestFrameIfNeeded()
  }
}
