import SwiftUI
import Testing
import TrellisTesting

struct DraftView: View {
  @Environment(\.scenePhase) private var phase: ScenePhase
  @State private var text: String = ""
  let file: URL

  var body: some View {
    TextEditor(text: $text).onChange(of: phase) {
      guard phase == .inactive else { return }
      Task.detached { [text] in try text.write(to: file, atomically: true, encoding: .utf8) }
    }
  }
}

@MainActor
struct QuittingPageTests {
  @Test func theExampleSavesWhenItBecomesInactive() async throws {
    let file: URL = .temporaryDirectory.appending(path: "trellis-draft-\(UUID())")
    defer { try? FileManager.default.removeItem(at: file) }
    let host: TestHost = TestHost(DraftView(file: file).accessibilityLabel("Draft"))
    try host.type("Dear Ada", into: "Draft")
    host.scenePhase = .inactive
    try await host.wait { FileManager.default.fileExists(atPath: file.path) }
    #expect(try String(contentsOf: file, encoding: .utf8) == "Dear Ada")
  }
}
