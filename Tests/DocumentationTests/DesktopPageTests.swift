import SwiftUI
import Testing
import TrellisTesting

struct NotesApp: App {
  @State private var isPinned: Bool = false

  var body: some Scene {
    WindowGroup("Notes") { NotesView(isPinned: isPinned) }
      .defaultSize(width: 640, height: 480)
    Window("Options", id: "options") {
      Button(isPinned ? "Unpin" : "Pin") { isPinned.toggle() }.padding().fixedSize()
    }
    .windowResizability(.contentSize)
  }
}

struct NotesView: View {
  let isPinned: Bool
  @Environment(\.openWindow) private var openWindow: OpenWindowAction
  @Environment(\.pasteboard) private var pasteboard: Pasteboard

  var body: some View {
    Text(isPinned ? "Pinned" : "Loose")
    Button("Copy") { pasteboard.copy("Buy milk") }
    Button("Options") { openWindow(id: "options") }
  }
}

@MainActor @Suite struct DesktopPageTests {
  @Test func theAppCopiesAndOpensItsOptions() throws {
    let host: TestHost = TestHost(AppView(NotesApp()))
    for label: String in ["Copy", "Options", "Options"] { try host.tap(label) }
    #expect(host.pasteboard == "Buy milk" && host.openedWindows == ["options"])
  }

  @Test func aRendererMakesAPNG() throws {
    let renderer = ImageRenderer(content: Text("Hello").padding())
    renderer.scale = 2
    let png = try renderer.pngData()
    #expect(try ImageSurface(png: png).height == 96)
  }

  @Test func aViewIsComparedWithItsPicture() throws {
    let host = TestHost(CounterView(), size: CGSize(width: 120, height: 80))
    try host.tap("Add")
    try host.comparePicture(named: "counter")
    try host.comparePicture(named: "counter-dark", scale: 2, colorScheme: .dark)
  }
}
