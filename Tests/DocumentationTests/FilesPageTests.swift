import SwiftUI
import Testing
import TrellisTesting
import UniformTypeIdentifiers

struct ImportButton: View {
  @State private var isImporting = false
  @State private var text = ""

  var body: some View {
    Button("Import") { isImporting = true }
      .fileImporter(isPresented: $isImporting, allowedContentTypes: [.plainText]) { result in
        do { text = try String(contentsOf: result.get(), encoding: .utf8) } catch { text = "\(error)" }
      }
    Text(text)
  }
}

@MainActor
struct FilesPageTests {
  @Test func theExampleImportsAFile() throws {
    let host: TestHost = TestHost(
      ImportButton().fileDialogDefaultDirectory(URL(filePath: #filePath).deletingLastPathComponent()))
    try host.tap("Import")
    host.type("FilesPageTests.swift\n")
    #expect(host.texts.last?.hasPrefix("import SwiftUI") == true)
  }
}
