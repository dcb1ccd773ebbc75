/// Something that a feature above Core says about a view. The semantics only carry it.
package struct SemanticsNote: Equatable, @unchecked Sendable {
  package let value: any Equatable

  init(_ value: some Equatable) {
    self.value = value
  }

  package static func == (first: SemanticsNote, second: SemanticsNote) -> Bool {
    func isEqual<Value: Equatable>(_ value: Value) -> Bool { value == second.value as? Value }
    return isEqual(first.value)
  }
}

extension SemanticsProperties {
  init(notes: [SemanticsNote]) {
    self.init()
    details.notes = notes
  }
}

extension SemanticsNode {
  /// The node's notes of a type, from the innermost modifier out.
  package func notes<Note>(_ type: Note.Type) -> [Note] { details.notes.compactMap { $0.value as? Note } }
}

extension View {
  nonisolated package func semanticsNote(_ note: (some Equatable)?) -> some View {
    modifier(SemanticsModifier(properties: SemanticsProperties(notes: note.map { [SemanticsNote($0)] } ?? [])))
  }
}
