import SwiftUI

/// A field, a copy of its text, and the shortcuts that have been pressed.
struct Fields: View {
  @State private var text: String = ""
  @State private var shortcuts: String = ""

  var body: some View {
    TextField("Name", text: $text)
    Text("<\(text)> \(shortcuts)")
    ForEach(Array("sqov"), id: \.self) { letter in
      Button("") { shortcuts.append(letter) }.keyboardShortcut(KeyEquivalent(letter)).hidden()
    }
  }
}
