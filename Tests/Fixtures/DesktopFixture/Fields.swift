import SwiftUI

/// Two fields at the top left, whose texts are printed, above a view with a context menu.
struct Fields: View {
  @State private var text: String = ""
  @State private var secret: String = ""

  var body: some View {
    VStack {
      TextField("Text", text: $text)
      SecureField("Secret", text: $secret)
      Color.gray.contextMenu { Button("Item") {}.onAppear { say("context menu") } }
    }
    .onChange(of: text) { say("text \(text)") }
    .onChange(of: secret) { say("secret \(secret)") }
    .onKeyPress(keys: ["x", "\u{F735}"]) { press in
      say(press.key == "x" ? "key x" : "key menu")
      return .handled
    }
  }
}
