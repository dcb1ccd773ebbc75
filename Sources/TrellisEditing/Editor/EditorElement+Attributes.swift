import Foundation
import TrellisCore
import TrellisGraphics

/// A way of setting text that a key turns on and off.
package enum TextFormat {
  case bold, italic, underline
}

extension EditorElement {
  /// Turns a format off if the selection starts with it, and otherwise on.
  func toggle(_ format: TextFormat) {
    guard let rich, let environment: EnvironmentValues = environment.weak.value else { return }
    let usual: Font = environment.font ?? .body
    change {
      let first: AttributeContainer = rich.attributes(for: model.selection.range)
      let font: Font.Resolved = (first.font ?? usual).resolve(in: environment.fontResolutionContext)
      let intent: InlinePresentationIntent = first.inlinePresentationIntent ?? []
      rich.format(model.selection) { attributes in
        switch format {
        case .bold:
          attributes.font = (attributes.font ?? usual).bold(!font.isBold && !intent.contains(.stronglyEmphasized))
          attributes.inlinePresentationIntent?.remove(.stronglyEmphasized)
        case .italic:
          attributes.font = (attributes.font ?? usual).italic(!font.isItalic && !intent.contains(.emphasized))
          attributes.inlinePresentationIntent?.remove(.emphasized)
        case .underline:
          attributes.underlineStyle = first.underlineStyle == nil ? .single : nil
        }
      }
    }
  }

  func step(isUndo: Bool) {
    change {
      guard let rich else { return isUndo ? model.undo() : model.redo() }
      guard let selection: EditingModel.Selection = rich.step(isUndo: isUndo, from: model.selection) else { return }
      model.adopt(String(rich.text.characters), isReply: false)
      model.select(from: selection.anchor, to: selection.head)
    }
  }

  /// Tells the app where the selection is, if it wants to know.
  func publishSelection() {
    guard let binding: Binding<EditorSelection?> = view.value.selection else { return }
    let selection: EditorSelection = EditorSelection(model.selection.range, typingAttributes: rich?.typingAttributes)
    knownSelection = selection
    if binding.wrappedValue != selection { binding.wrappedValue = selection }
  }

  /// Follows the app's selection if that has changed, and otherwise tells the app where a new text has moved it.
  func adoptSelection() {
    guard let binding: Binding<EditorSelection?> = view.value.selection,
      let wanted: EditorSelection = binding.wrappedValue
    else { return }
    if wanted != knownSelection {
      let range: Range<Int> = wanted.range.clamped(to: 0..<model.buffer.count)
      model.select(from: range.lowerBound, to: range.upperBound)
      rich?.typingAttributes = wanted.typingAttributes
      knownSelection = wanted
      scroll.followsCaret = true
      didChange()
    }
    if wanted.range != model.selection.range { publishSelection() }
  }
}
