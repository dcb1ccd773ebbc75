import SwiftUI

/// The screens that `scripts/bench --suite window` times. `SCENE` chooses one. Benchmarks/Peers has the same for Qt
/// Quick and GTK.
///
/// They are written as an app's author would write them. Never change one to suit Trellis.
@main
struct ScreensApp: App {
  private let scene: String = ProcessInfo.processInfo.environment["SCENE"] ?? "hello"

  var body: some Scene {
    WindowGroup {
      switch scene {
      case "form": SettingsForm()
      case "list": Mailbox()
      case "rows": Rows(isLazy: true)
      case "eager": Rows(isLazy: false)
      case "cards": Cards(hasShadow: true)
      case "flat": Cards(hasShadow: false)
      case "pages": Pages()
      default: Text("Hello, world")
      }
    }
    .defaultSize(width: 1280, height: 800)
  }
}

/// Control-T slides from the mailbox to the form, and back.
struct Pages: View {
  @State private var isSecond: Bool = false

  var body: some View {
    VStack(spacing: 0) {
      Button("Turn") { withAnimation(.linear(duration: 2)) { isSecond.toggle() } }
        .keyboardShortcut("t", modifiers: .control)
      ZStack {
        if isSecond { SettingsForm().transition(.slide) } else { Mailbox().transition(.slide) }
      }
    }
  }
}
