import Foundation
import TrellisCore
import UniformTypeIdentifiers

/// Goes around every window of an app that has documents. The outermost has the window's controller.
struct DocumentCommands {
  let kind: any DocumentKind
  @State var own: DocumentController = DocumentController()
  @Environment(\.documentController) var outer: DocumentController?
  @Environment(\.windowSceneID) var sceneID: String?
}

extension DocumentCommands: ViewModifier, BuiltInView {
  func body(content: Content) -> some View {
    let _ = (outer ?? own).register(kind)
    if outer != nil || sceneID == settingsSceneID {
      content
    } else {
      content.modifier(DocumentDialogs(controller: own)).modifier(DocumentLife(controller: own))
        .modifier(MenuBarCommands(commands: AnyView(FileMenu(controller: own))))
        .environment(\.documentController, own)
    }
  }
}

/// Tells a controller what happens to its window.
private struct DocumentLife {
  /// In seconds from the first change that no draft has.
  static let autosaveDelay: Double = 2

  let controller: DocumentController
  @Environment(\.self) var environment: EnvironmentValues
}

extension DocumentLife: ViewModifier, BuiltInView {
  func body(content: Content) -> some View {
    let _ = controller.attach(to: environment)
    let file: DocumentFile? = controller.document?.file
    content
      .onChange(of: 0, initial: true) {
        controller.start()
        environment.nativeWindow?.openDocument = { [weak controller] in controller?.open($0) }
      }
      .onClock(after: file?.needsDraft == true ? Self.autosaveDelay : nil, id: file?.draftCount ?? 0) {
        controller.autosave()
      }
      .onChange(of: environment.scenePhase) { _, phase in
        if phase == .active { controller.comeToFront() } else { controller.autosave() }
      }
      .onDisappear { controller.end() }
  }
}

private struct FileMenu: View, BuiltInView {
  let controller: DocumentController
  @Environment(\.supportsMultipleWindows) private var hasWindows: Bool
  @Environment(\.dismissWindow) private var dismissWindow: DismissWindowAction
  @Environment(\.formatContext) private var context: FormatContext

  var body: some View {
    if hasWindows || controller.showsDocuments {
      PostedCommands(entry: CommandEntry(.newItem, side: nil, items: AnyView(opening)))
    }
    if let file: DocumentFile = controller.document?.file { PostedCommands(entry: saving(file)) }
  }

  @ViewBuilder private var opening: some View {
    if controller.canMakeNew { Button(.own("New")) { controller.makeNew() }.keyboardShortcut("n") }
    Button(.own("Open…")) { controller.dialog = .opening }.keyboardShortcut("o")
    Menu(.own("Open Recent")) {
      ForEach(controller.recents, id: \.self) { url in Button(url.lastPathComponent) { controller.open(url) } }
      Divider()
      Button(.own("Clear Menu")) { controller.clearRecents() }
    }
    .disabled(controller.recents.isEmpty)
  }

  private func saving(_ file: DocumentFile) -> CommandEntry {
    let items: some View = Group {
      if hasWindows { Button(.own("Close")) { controller.confirmClosing { dismissWindow() } }.keyboardShortcut("w") }
      if file.isEditable {
        Button(.own("Save")) { controller.save() }.keyboardShortcut("s")
        // Most terminals would send that key as the one for Save.
        Button(.own("Save As…")) { controller.dialog = .saving(proceed: {}) }
          .keyboardShortcut(hasWindows ? KeyboardShortcut("s", modifiers: [.command, .shift]) : nil)
        Button(.own("Revert to Saved")) { controller.askToRevert() }.disabled(file.url == nil || !file.isEdited)
      }
    }
    var entry: CommandEntry = CommandEntry(.saveItem, side: nil, items: AnyView(items))
    // A terminal has no title bar for the name.
    entry.status =
      file.isEdited ? Text(.own("\(file.name) — Edited")).string(in: context) : hasWindows ? nil : file.name
    return entry
  }
}
