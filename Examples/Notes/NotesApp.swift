import SwiftUI

@main
struct NotesApp: App {
  @State private var notebook: Notebook
  @State private var requests: Requests = Requests()
  @Environment(\.scenePhase) private var phase: ScenePhase
  private let sampleCount: Int

  /// Opens the file that the command line names, or else the usual one.
  init() {
    let data: URL =
      FileManager.default.urls(for: .applicationSupportDirectory, in: .userDomainMask).first ?? .homeDirectory
    let file: URL =
      CommandLine.arguments.dropFirst().first.map { URL(filePath: $0) }
      ?? data.appending(path: "trellis-notes/notes.jsonl")
    self.init(notebook: Notebook(file: file))
  }

  init(notebook: Notebook, sampleCount: Int = 100_000) {
    _notebook = State(initialValue: notebook)
    self.sampleCount = sampleCount
  }

  var body: some Scene {
    Window("Notes", id: "notes") { NotesView(notebook: notebook, requests: requests) }
      .defaultSize(width: 860, height: 560)
      .commands { NotesCommands(notebook: notebook, requests: requests, sampleCount: sampleCount) }
      .onChange(of: phase) { notebook.save() }
    Settings { SettingsView() }
  }
}

/// What a menu, a toolbar or a key has asked the window to show.
@MainActor @Observable
final class Requests {
  var deleting: Note? = nil
  var inspecting: Note? = nil
  var exporting: Note? = nil
  var isImporting: Bool = false
  /// Counts the requests to put the caret in the editor.
  var edits: Int = 0
}

private struct NotesCommands: Commands {
  let notebook: Notebook
  let requests: Requests
  let sampleCount: Int

  var body: some Commands {
    CommandGroup(replacing: .newItem) { NewNoteButton(notebook: notebook, requests: requests).keyboardShortcut("n") }
    CommandGroup(replacing: .importExport) {
      Button("Import…") { requests.isImporting = true }.keyboardShortcut("o").disabled(!notebook.isWritable)
      Button("Export…") { requests.exporting = notebook.selected }.keyboardShortcut("s").disabled(
        notebook.selected == nil)
    }
    CommandMenu("Note") { NoteActions(note: notebook.selected, requests: requests) }
    CommandGroup(replacing: .help) {
      Button("Add \(sampleCount.formatted()) Sample Notes") { notebook.add((1...sampleCount).map(sample)) }.disabled(
        !notebook.isWritable)
    }
  }

  private func sample(_ number: Int) -> String {
    let plants: [String] = ["Clematis", "Jasmine", "Wisteria", "Honeysuckle", "Sweet pea", "Hop", "Passionflower"]
    let jobs: [String] = [
      "Tie in the new shoots.", "Prune after flowering.", "Water twice a week.", "Mulch the roots.",
    ]
    return "\(plants[number % plants.count]) \(number)\n\(jobs[number % jobs.count])"
  }
}

struct NewNoteButton: View {
  let notebook: Notebook
  let requests: Requests

  var body: some View {
    Button("New", systemImage: "square.and.pencil") {
      notebook.add([""])
      requests.edits += 1
    }
    .disabled(!notebook.isWritable)
  }
}

/// The items of the Note menu, and of a row's context menu.
struct NoteActions: View {
  let note: Note?
  let requests: Requests

  var body: some View {
    Group {
      Button("Edit") { requests.edits += 1 }.keyboardShortcut("e")
      Button(note?.record.isPinned == true ? "Unpin" : "Pin") { note?.record.isPinned.toggle() }.keyboardShortcut("p")
      Button("Details…") { requests.inspecting = note }.keyboardShortcut("t")
      Divider()
      Button("Delete…", role: .destructive) { requests.deleting = note }.keyboardShortcut("d")
    }
    .disabled(note == nil)
  }
}
