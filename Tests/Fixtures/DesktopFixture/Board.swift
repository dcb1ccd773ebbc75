import SwiftUI

/// A square of 100 points in the top-left corner, which is blue while `total` is even and green while it is odd.
struct Square: View {
  @Binding var total: Int

  var body: some View {
    Color(red: 0, green: total.isMultiple(of: 2) ? 0 : 1, blue: total.isMultiple(of: 2) ? 1 : 0)
      .frame(width: 100, height: 100)
      .onTapGesture { total += 1 }
  }
}

/// The square, a button, and a red square of 20 points in the bottom-right corner. Letters make it ask the system.
struct Board: View {
  @Binding var total: Int
  @Environment(\.openWindow) private var openWindow: OpenWindowAction
  @Environment(\.dismissWindow) private var dismissWindow: DismissWindowAction
  @Environment(\.openURL) private var openURL: OpenURLAction
  @Environment(\.pasteboard) private var pasteboard: Pasteboard
  @Environment(\.scenePhase) private var phase: ScenePhase
  @Environment(\.displayScale) private var scale: CGFloat

  var body: some View {
    VStack(alignment: .leading) {
      Square(total: $total).onHover { say("hover \($0)") }
      Button("Add ten") { total += 10 }
    }
    .frame(minWidth: 200, maxWidth: .infinity, minHeight: 150, maxHeight: .infinity, alignment: .topLeading)
    .overlay(alignment: .bottomTrailing) { Color(red: 1, green: 0, blue: 0).frame(width: 20, height: 20) }
    .onKeyPress(phases: .all, action: handle)
    .onChange(of: phase) { say("window \(phase)") }
    .onAppear { say("scale \(scale)") }
    .onDisappear { say("gone") }
  }

  private func handle(_ press: KeyPress) -> KeyPress.Result {
    say("key \(press.characters.debugDescription) modifiers \(press.modifiers.rawValue) phase \(press.phase.rawValue)")
    guard press.phase == .down else { return .ignored }
    switch press.key {
    case "n": openWindow(id: "main")
    case "p": openWindow(id: "panel")
    case "d": dismissWindow(id: "panel")
    case "q": dismissWindow()
    case "c": pasteboard.copy("café 茶")
    case "v": Task { say("pasted \(await pasteboard.string() ?? "nothing")") }
    case "u": URL(string: "trellis-test:a;b$(c)&'d'").map { openURL($0) { say("opened \($0)") } }
    default: return .ignored
    }
    return .handled
  }
}

struct Panel: View {
  @Binding var total: Int

  var body: some View {
    Square(total: $total).padding(.trailing, 50).onAppear { say("panel") }.onDisappear { say("panel gone") }
  }
}
