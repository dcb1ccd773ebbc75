import SwiftUI
import TrellisKit

/// The app that the desktop's tests run. Its argument chooses what it shows, and it prints what happens to it.
@main
struct FixtureApp: App {
  @NSApplicationDelegateAdaptor private var delegate: FixtureDelegate
  @State private var total: Int = 0
  @Environment(\.scenePhase) private var phase: ScenePhase

  var body: some Scene {
    WindowGroup("Main \(total)", id: "main") {
      switch CommandLine.arguments.dropFirst().first {
      case "desk", "trellis-test://later": Desk()
      case "mac": MacCalls()
      case "scroll": Stripes()
      case "fields": Fields()
      case "gestures": Gestures()
      case "work": Work()
      case "frames": Frames()
      case "dark": Color.clear.preferredColorScheme(.dark)
      default: Board(total: $total)
      }
    }
    .defaultSize(width: 400, height: 300)
    .onChange(of: phase) { say("app \(phase)") }
    .onChange(of: total) { say("total \(total)") }

    Window("Panel", id: "panel") { Panel(total: $total) }
      .windowResizability(.contentSize)
  }
}

func say(_ line: String) {
  FileHandle.standardOutput.write(Data((line + "\n").utf8))
}
