import TrellisCore

extension EditorElement: TextInputClient {
  var isEnabled: Bool { enabled.value }
  var isSecure: Bool { shape == .secret }
  var hasSelection: Bool { !model.selection.range.isEmpty }

  func enter(_ entry: TextEntry) {
    switch entry {
    case .typed(let text): insert(text, isTyped: true)
    case .pasted(let text): insert(text, isTyped: false)
    case .composing(let text, let caret):
      let offset: Int = text.unicodeScalars.prefix(max(0, caret)).reduce(0) { $0 + $1.utf8.count }
      compose(text.isEmpty ? nil : Composition(text: text, caret: offset))
    }
  }
}
