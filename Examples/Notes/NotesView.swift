import SwiftUI

struct NotesView: View {
  @Bindable var notebook: Notebook
  @Bindable var requests: Requests
  @AppStorage("appearance") private var appearance: Appearance = .system

  var body: some View {
    NavigationSplitView {
      NoteList(notebook: notebook, requests: requests).navigationSplitViewColumnWidth(min: 160, ideal: 272, max: 480)
    } detail: {
      Detail(notebook: notebook, requests: requests)
    }
    .searchable(text: $notebook.query)
    .sheet(item: $requests.inspecting) { DetailsSheet(note: $0) }
    .modifier(FileDialogs(notebook: notebook, requests: requests))
    .alert("Delete this note?", isPresented: $requests.deleting.isSet, presenting: requests.deleting) { note in
      Button("Delete", role: .destructive) { notebook.delete(note) }.keyboardShortcut(.defaultAction)
    } message: { note in
      Text("“\(note.summary.title)” cannot be brought back.").lineLimit(3)
    }
    .alert("There is a problem with the file", isPresented: $notebook.problem.isSet) {
    } message: {
      Text(notebook.problem ?? "")
    }
    .preferredColorScheme(appearance.scheme)
  }
}

private struct NoteList: View {
  @Bindable var notebook: Notebook
  let requests: Requests
  @FocusState private var isFocused: Bool

  var body: some View {
    ScrollViewReader { proxy in
      List(selection: $notebook.selection) {
        ForEach(notebook.shown) { note in
          NoteRow(note: note).contextMenu {
            NoteActions(note: note, requests: requests).onAppear { notebook.selection = note.id }
          }
        }
        .onDelete { requests.deleting = $0.first.map { notebook.shown[$0] } }
      }
      .onChange(of: requests.edits) { notebook.selection.map { proxy.scrollTo($0) } }
    }
    .focused($isFocused)
    .defaultFocus($isFocused, true)
    .overlay {
      if notebook.shown.isEmpty, !notebook.query.isEmpty { ContentUnavailableView.search(text: notebook.query) }
    }
    .navigationTitle("Notes")
    .navigationSubtitle(notebook.shown.count.formatted())
    .toolbar { NewNoteButton(notebook: notebook, requests: requests).help("New note") }
  }
}

private struct NoteRow: View {
  let note: Note
  @AppStorage("showsPreviews") private var showsPreview: Bool = true

  var body: some View {
    let (title, preview): (String, String) = note.summary
    HStack {
      VStack(alignment: .leading, spacing: 0) {
        Text(title).bold()
        if showsPreview { Text(preview.isEmpty ? "No more text" : preview).foregroundStyle(.secondary) }
      }
      Spacer(minLength: 0)
      if note.record.due != nil { Image(systemName: "calendar").accessibilityLabel("Has a date") }
      if note.record.isPinned { Image(systemName: "pin.fill").accessibilityLabel("Pinned") }
    }
    .lineLimit(1)
  }
}

private struct Detail: View {
  let notebook: Notebook
  let requests: Requests
  @FocusState private var isEditing: Bool

  var body: some View {
    ZStack {
      if let note = notebook.selected {
        // Each note has an undo history of its own.
        Editor(note: note, requests: requests).id(note.id).focused($isEditing)
      } else {
        ContentUnavailableView(
          "No Note Selected", systemImage: "note.text", description: Text("Ctrl-N starts a new one."))
      }
    }
    .onChange(of: requests.edits) { isEditing = true }
  }
}

private struct Editor: View {
  @Bindable var note: Note
  let requests: Requests
  @AppStorage("textSize") private var textSize: Double = 14
  @AppStorage("isMonospaced") private var isMonospaced: Bool = false

  var body: some View {
    TextEditor(text: $note.record.text)
      .font(.system(size: textSize, design: isMonospaced ? .monospaced : .default))
      .accessibilityLabel("Text")
      .padding(.horizontal, 8)
      .toolbar {
        Button("Details", systemImage: "info.circle") { requests.inspecting = note }.help("Details")
        Button("Delete", systemImage: "trash") { requests.deleting = note }.help("Delete this note")
      }
  }
}

extension Optional {
  /// Only `false` can be written.
  var isSet: Bool {
    get { self != nil }
    set { if !newValue { self = nil } }
  }
}
