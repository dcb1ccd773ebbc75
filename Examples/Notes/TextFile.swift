import SwiftUI
import UniformTypeIdentifiers

/// A note as it is imported and exported.
struct TextFile: FileDocument {
  static let readableContentTypes: [UTType] = [.plainText]

  let text: String

  func fileWrapper(configuration: WriteConfiguration) -> FileWrapper {
    FileWrapper(regularFileWithContents: Data(text.utf8))
  }
}

extension TextFile {
  init(configuration: ReadConfiguration) throws {
    guard let text = configuration.file.regularFileContents.flatMap({ String(validating: $0, as: UTF8.self) }) else {
      throw Journal.Failure(errorDescription: "“\(configuration.file.filename ?? "")” is not UTF-8 text.")
    }
    self.init(text: text)
  }
}

/// The dialogs behind Import and Export.
struct FileDialogs: ViewModifier {
  let notebook: Notebook
  @Bindable var requests: Requests

  func body(content: Content) -> some View {
    content
      .fileImporter(
        isPresented: $requests.isImporting, allowedContentTypes: TextFile.readableContentTypes,
        allowsMultipleSelection: true
      ) { result in
        attempt("Nothing was imported.") {
          notebook.add(
            try result.get().map {
              try TextFile(configuration: .init(contentType: .plainText, file: FileWrapper(url: $0))).text
            })
        }
      }
      .fileExporter(
        isPresented: $requests.exporting.isSet, document: requests.exporting.map { TextFile(text: $0.record.text) },
        contentType: .plainText, defaultFilename: requests.exporting.map { String($0.summary.title.prefix(40)) }
      ) { result in
        attempt("The note was not exported.") { _ = try result.get() }
      }
  }

  private func attempt(_ outcome: String, _ work: () throws -> Void) {
    do { try work() } catch { notebook.problem = "\(outcome) \(error.localizedDescription)" }
  }
}
