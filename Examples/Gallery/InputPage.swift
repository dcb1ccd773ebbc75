import SwiftUI

struct InputPage: View {
  @State private var pointer: CGPoint? = nil
  @State private var lastKey: String? = nil
  @State private var pasted: String = ""
  @Environment(\.pasteboard) private var pasteboard: Pasteboard
  @Environment(\.openWindow) private var openWindow: OpenWindowAction
  @Environment(\.supportsMultipleWindows) private var hasWindows: Bool
  @Environment(\.scenePhase) private var phase: ScenePhase

  var body: some View {
    VStack(alignment: .leading, spacing: 16) {
      Exhibit(title: "Hover") {
        well(pointer.map { "\(Int($0.x)), \(Int($0.y))" } ?? "Point here").onContinuousHover { phase in
          pointer = if case .active(let point) = phase { point } else { nil }
        }
      }
      Exhibit(title: "Keys") {
        well(lastKey.map { "You pressed \($0)" } ?? "Click here, and type")
          .focusable()
          .onKeyPress(characters: .alphanumerics.union(.punctuationCharacters)) { press in
            lastKey = (press.modifiers.contains(.control) ? "Ctrl-" : "") + press.characters
            return .handled
          }
      }
      Exhibit(title: "The clipboard") {
        HStack {
          Button("Copy a greeting") { pasteboard.copy("Hello from Trellis") }
          PasteButton(payloadType: String.self) { pasted = $0.joined() }
          Text(pasted).lineLimit(1)
        }
      }
      if hasWindows {
        Exhibit(title: "Windows") {
          HStack {
            Button("Open another") { openWindow(id: "gallery") }
            Text("This one is \(String(describing: phase)).").foregroundStyle(.secondary)
          }
        }
      }
    }
  }

  private func well(_ text: String) -> some View {
    Text(text).monospacedDigit().frame(width: 256, height: 48).background(.fill, in: .rect(cornerRadius: 5))
  }
}
