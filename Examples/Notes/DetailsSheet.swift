import SwiftUI

/// Edits a copy, so that Cancel changes nothing.
struct DetailsSheet: View {
  let note: Note
  @State private var isPinned: Bool
  @State private var hasDate: Bool
  @State private var due: Date
  @Environment(\.dismiss) private var dismiss: DismissAction

  init(note: Note) {
    self.note = note
    _isPinned = State(initialValue: note.record.isPinned)
    _hasDate = State(initialValue: note.record.due != nil)
    _due = State(initialValue: note.record.due ?? .now)
  }

  var body: some View {
    NavigationStack {
      Form {
        Section {
          Toggle("Pinned", isOn: $isPinned)
          Toggle("Has a date", isOn: $hasDate)
          DatePicker("Date", selection: $due).disabled(!hasDate)
        }
        Section {
          LabeledContent("Created", value: note.record.created.formatted(date: .abbreviated, time: .shortened))
          LabeledContent("Words", value: note.record.text.split(whereSeparator: \.isWhitespace).count.formatted())
        }
      }
      .navigationTitle("Details")
      .toolbar {
        ToolbarItem(placement: .cancellationAction) { Button("Cancel") { dismiss() } }
        ToolbarItem(placement: .confirmationAction) {
          Button("Done") {
            (note.record.isPinned, note.record.due) = (isPinned, hasDate ? due : nil)
            dismiss()
          }
        }
      }
    }
    .presentationDetents([.height(288)])
  }
}
