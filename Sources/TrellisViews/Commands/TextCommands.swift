import Foundation
import TrellisCore

/// Items in the Edit menu that search the focused editor, and change the case of its selection.
public struct TextEditingCommands {
  @FocusedValue(\.editor) private var editor: EditorAccess?

  nonisolated public init() {}
}

extension TextEditingCommands: Commands {
  public var body: some Commands {
    CommandGroup(before: .textEditing) {
      Group {
        Button(.own("Find…")) { editor?.find() }.keyboardShortcut("f")
        Button(.own("Find Next")) { editor?.step(forwards: true) }.keyboardShortcut("g")
        Button(.own("Find Previous")) { editor?.step(forwards: false) }.keyboardShortcut(
          "g", modifiers: [.command, .shift])
      }
      .disabled(editor?.finding == nil)
      Divider()
      Group {
        Button(.own("Make Upper Case")) { editor?.transform { $0.uppercased() } }
        Button(.own("Make Lower Case")) { editor?.transform { $0.lowercased() } }
        Button(.own("Capitalize")) { editor?.transform(\.capitalized) }
      }
      .disabled(editor == nil)
    }
  }
}

/// A Format menu, for the focused editor of attributed text.
public struct TextFormattingCommands {
  @FocusedValue(\.editor) private var editor: EditorAccess?

  nonisolated public init() {}
}

extension TextFormattingCommands: Commands {
  public var body: some Commands {
    CommandMenu(.own("menu|Format")) {
      Group {
        Button(.own("Bold")) { editor?.handle.toggle(.bold) }.keyboardShortcut("b")
        Button(.own("Italic")) { editor?.handle.toggle(.italic) }.keyboardShortcut("i")
        Button(.own("Underline")) { editor?.handle.toggle(.underline) }.keyboardShortcut("u")
      }
      .disabled(editor?.handle.hasAttributes != true)
    }
  }
}
