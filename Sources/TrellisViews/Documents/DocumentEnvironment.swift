import Foundation
import TrellisCore
import UniformTypeIdentifiers

/// The document that a view is in.
public struct DocumentConfiguration: Equatable, Sendable {
  public let isEditable: Bool
  /// `nil` until it has been saved.
  public let fileURL: URL?
}

/// Shows a new document, in the `DocumentGroup` that edits its type.
@MainActor @preconcurrency
public struct NewDocumentAction: Sendable {
  fileprivate let link: HostLink?
  fileprivate let report: Reporter

  public func callAsFunction<Document: FileDocument>(_ newDocument: @autoclosure @escaping () -> Document) {
    show(newDocument())
  }

  public func callAsFunction<Document: ReferenceFileDocument>(_ newDocument: @escaping () -> Document) {
    show(newDocument())
  }

  /// Shows a new document of a type of file.
  public func callAsFunction(contentType: UTType) { show(contentType) { (_: Void) in } }

  /// - Parameter prepare: Is called if the document is a `Document`.
  package func show<Document>(_ contentType: UTType, prepare: (Document) -> Void) {
    let isMade: Bool? = DocumentController.of(link)?.makeNew(of: contentType) { new in
      if let document = new as? OpenDocument<Document> { prepare(document.value) }
    }
    guard isMade != true else { return }
    report(
      "newDocument did nothing, because no scene here edits \(contentType.identifier).",
      hint: "Add a DocumentGroup for it to the app's body.")
  }

  private func show<Document>(_ document: Document) {
    guard DocumentController.of(link)?.makeNew(document) != true else { return }
    report(
      "newDocument did nothing, because no scene here edits \(Document.self).",
      hint: "Add a DocumentGroup for it to the app's body.")
  }
}

/// Opens a file, in the `DocumentGroup` that reads its type.
@MainActor @preconcurrency
public struct OpenDocumentAction: Sendable {
  fileprivate let link: HostLink?

  /// - Throws: If no scene reads such a file, or if it cannot be read.
  public func callAsFunction(at url: URL) async throws {
    guard let controller: DocumentController = .of(link) else {
      throw FileProblem(.own("“\(url.lastPathComponent)” is not of a kind that can be opened here."))
    }
    try controller.openOrThrow(url)
  }
}

extension EnvironmentValues {
  private enum ControllerKey: EnvironmentKey {
    static let defaultValue: DocumentController? = nil
  }

  private enum ConfigurationKey: EnvironmentKey {
    static let defaultValue: DocumentConfiguration? = nil
  }

  var documentController: DocumentController? {
    get { self[ControllerKey.self] }
    set { self[ControllerKey.self] = newValue }
  }

  /// `nil` outside a `DocumentGroup`.
  public internal(set) var documentConfiguration: DocumentConfiguration? {
    get { self[ConfigurationKey.self] }
    set { self[ConfigurationKey.self] = newValue }
  }

  /// Shows a new document.
  public var newDocument: NewDocumentAction { NewDocumentAction(link: hostLink, report: report) }
  /// Opens a file as a document.
  public var openDocument: OpenDocumentAction { OpenDocumentAction(link: hostLink) }
}
