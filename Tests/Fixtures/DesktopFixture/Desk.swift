import SwiftUI

/// What a desktop's own parts are tried on. From the top down, 50 points each: a field, a target for drops, a view to
/// drag, and a view with a context menu, whose first item is magenta. Shortcuts do the rest.
struct Desk: View {
  @SceneStorage("count") private var count: Int = 0
  @State private var text: String = ""
  @State private var isImporting: Bool = false
  @Environment(\.accessibilityReduceMotion) private var reducesMotion: Bool
  @Environment(\.colorSchemeContrast) private var contrast: ColorSchemeContrast
  @ScaledMetric private var length: Double = 100

  var body: some View {
    VStack(spacing: 0) {
      TextField("Text", text: $text).frame(height: 50)
      Color.accentColor.frame(height: 50).dropDestination(for: String.self) { items, _ in
        say("dropped \(items)")
        return true
      }
      Color.gray.frame(height: 50).draggable("tea")
      Color.black.contextMenu {
        Button {
          say("chose")
        } label: {
          Color(red: 1, green: 0, blue: 1).frame(width: 150, height: 60)
        }
      }
    }
    .background { commands.hidden() }
    .fileImporter(isPresented: $isImporting, allowedContentTypes: [.plainText]) { result in
      say("imported \((try? String(contentsOf: result.get(), encoding: .utf8)) ?? "nothing")")
    }
    .onOpenURL { say("url \($0)") }
    .onChange(of: text) { say("text \(text)") }
    .onChange(of: count, initial: true) { say("count \(count)") }
    .onChange(of: "\(reducesMotion) \(contrast) \(length)", initial: true) { say("settings \($1)") }
  }

  private var commands: some View {
    VStack {
      Button("Import") { isImporting = true }.keyboardShortcut("o")
      Button("Count") { count += 1 }.keyboardShortcut("k")
      Button("Add ten") { count += 10 }.keyboardShortcut("1")
    }
  }
}
