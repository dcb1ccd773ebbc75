import Foundation
import TrellisCore

extension EditorElement {
  func press(_ press: KeyPress) -> Bool {
    let isShifted: Bool = press.modifiers.contains(.shift)
    let isCommand: Bool = !press.modifiers.isDisjoint(with: [.control, .command])
    let isOption: Bool = press.modifiers.contains(.option)
    // Stopping at words would show where a secret has its spaces.
    let unit: EditingModel.Unit = !isCommand && !isOption ? .character : shape == .secret ? .document : .word
    switch press.key {
    case .leftArrow, .rightArrow:
      let isForward: Bool = (press.key == .rightArrow) != (caretLine?.typeset.isRightToLeft == true)
      change { model.move(by: unit, forward: isForward, extending: isShifted) }
    case .home, .end:
      moveToEdge(isEnd: press.key == .end, ofLine: shape.wraps && !isCommand, extending: isShifted)
    case .upArrow, .downArrow, .pageUp, .pageDown:
      guard shape.wraps, !isCommand, !isOption else { return false }
      moveVertically(
        sign: press.key == .upArrow || press.key == .pageUp ? -1 : 1, byPage: press.key.arrow == nil,
        extending: isShifted)
    case .delete, .deleteForward:
      change { model.delete(by: unit, forward: press.key == .deleteForward) }
    case .return:
      guard !isCommand else { return false }
      guard shape == .page || shape == .growing && (isShifted || isOption) else {
        return press.phase == .repeat || view.value.submit()
      }
      insert("\n", isTyped: true)
    default:
      if isCommand, !isOption { return perform(command: press.key.character, isShifted: isShifted) }
      guard !isOption, press.key.isTyped else { return false }
      insert(press.characters, isTyped: true)
    }
    return true
  }

  /// Replaces the selection. Line breaks become spaces in a single line, and otherwise all become the same.
  func insert(_ text: String, isTyped: Bool) {
    compose(nil)
    var text: String = text
    if text.utf8.contains(where: { $0 == 0x0A || $0 == 0x0D }) {
      let lines: [Substring] = text.split(omittingEmptySubsequences: shape.wraps ? false : true) {
        $0 == "\n" || $0 == "\r\n" || $0 == "\r"
      }
      text = lines.joined(separator: shape.wraps ? "\n" : " ")
    }
    if !text.isEmpty { change { model.insert(text, isTyped: isTyped) } }
  }

  private func perform(command: Character, isShifted: Bool) -> Bool {
    switch (command.lowercased(), isShifted) {
    case ("a", false): perform(.selectAll)
    case ("c", false): perform(.copy)
    case ("x", false): perform(.cut)
    case ("v", false): perform(.paste)
    case ("z", false): step(isUndo: true)
    case ("z", true), ("y", false): step(isUndo: false)
    case ("b", false) where rich != nil: toggle(.bold)
    case ("i", false) where rich != nil: toggle(.italic)
    case ("u", false) where rich != nil: toggle(.underline)
    default: return false
    }
    return true
  }

  private var caretLine: TextLines.Line? {
    currentViewport?.lines.line(at: model.selection.head, isUpstream: isUpstream)
  }

  private func moveToEdge(isEnd: Bool, ofLine: Bool, extending: Bool) {
    let range: Range<Int> = (ofLine ? caretLine?.range : nil) ?? 0..<model.buffer.count
    change {
      model.move(to: isEnd ? range.upperBound : range.lowerBound, extending: extending)
      isUpstream = isEnd
    }
  }

  private func moveVertically(sign: CGFloat, byPage: Bool, extending: Bool) {
    guard let viewport: TextViewport = currentViewport else { return }
    let lines: TextLines = viewport.lines
    let from: TextLines.Line = lines.line(at: model.selection.head, isUpstream: isUpstream)
    let x: CGFloat = goal ?? viewport.origin(of: from, start: 0).x + from.position(of: model.selection.head)
    let count: CGFloat = byPage ? max(1, (viewport.area.height / lines.pitch).rounded(.down) - 1) : 1
    let distance: CGFloat = (sign * count + 0.5) * lines.pitch + (sign > 0 ? from.typeset.extraHeight : 0)
    let to: TextLines.Line = lines.line(at: distance, from: from).line
    let offset: Int = to.base + to.typeset.offset(near: x - viewport.origin(of: to, start: 0).x)
    change {
      if byPage { scroll.distance += sign * count * lines.pitch }
      model.move(to: to.range != from.range ? offset : sign < 0 ? 0 : model.buffer.count, extending: extending)
      (isUpstream, goal) = (model.selection.head == to.range.upperBound, x)
    }
  }
}

extension KeyEquivalent {
  /// False for controls, and for the private characters that name arrows, function keys and the like.
  fileprivate var isTyped: Bool {
    character.unicodeScalars.allSatisfy { !$0.isControl && !(0xF700...0xF7FF).contains($0.value) }
  }
}
