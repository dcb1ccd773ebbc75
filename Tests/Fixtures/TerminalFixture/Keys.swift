import SwiftUI

/// Shows the last key or hover.
struct Keys: View {
  @State private var last: String = "nothing"

  var body: some View {
    Text(last)
    Text("target").focusable().onHover { last = "hover \($0)" }.onKeyPress { press in
      last = (press.modifiers == .control ? "control " : "") + press.characters
      return .handled
    }
  }
}
