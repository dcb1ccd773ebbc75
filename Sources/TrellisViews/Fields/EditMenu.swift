import TrellisCore

/// What a field or an editor adds to the context menu.
struct EditMenu: View, BuiltInView {
  let editor: EditorHandle

  var body: some View {
    item(.own("Cut"), .cut)
    item(.own("Copy"), .copy)
    item(.own("Paste"), .paste)
    Divider()
    item(.own("Select All"), .selectAll)
  }

  private func item(_ title: LocalizedStringKey, _ command: EditorHandle.Command) -> some View {
    Button(title) { editor.perform(command) }.disabled(!editor.canPerform(command))
  }
}
