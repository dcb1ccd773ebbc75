import Foundation
import TrellisCore
import UniformTypeIdentifiers

/// A scene with a window for each open document, and the commands that make, open and save them.
public struct DocumentGroup<Document, Content: View> {
  private let format: DocumentFormat<Document>
  private let editor: @MainActor (OpenDocument<Document>) -> Content
}

extension DocumentGroup {
  /// For a kind of document that its format puts into the environment.
  @MainActor
  package init(format: DocumentFormat<Document>, content: @escaping () -> Content) {
    self.init(format: format, editor: { _ in content() })
  }
}

extension DocumentGroup: Scene, BuiltInView {
  public var body: some Scene {
    WindowGroup(
      nil, id: nil, valueType: DocumentTicket<Document>.self, content: DocumentWindow(format: format, editor: editor)
    )
    .wrappingWindows(in: DocumentCommands(kind: format))
  }
}

extension DocumentGroup where Document: FileDocument {
  /// Creates a scene that edits documents which are values.
  @MainActor @preconcurrency
  public init(
    newDocument: @autoclosure @escaping () -> Document,
    @ViewBuilder editor: @escaping (FileDocumentConfiguration<Document>) -> Content
  ) {
    self.init(format: DocumentFormat(make: newDocument), editor: { editor(FileDocumentConfiguration($0)) })
  }

  /// Creates a scene that shows documents which are values, and saves none.
  @MainActor @preconcurrency
  public init(
    viewing documentType: Document.Type, @ViewBuilder viewer: @escaping (FileDocumentConfiguration<Document>) -> Content
  ) {
    self.init(format: DocumentFormat(make: nil), editor: { viewer(FileDocumentConfiguration($0)) })
  }
}

extension DocumentGroup where Document: ReferenceFileDocument {
  /// Creates a scene that edits documents which are objects. Each is in the environment of its views.
  @MainActor @preconcurrency
  public init(
    newDocument: @escaping () -> Document,
    @ViewBuilder editor: @escaping (ReferenceFileDocumentConfiguration<Document>) -> Content
  ) {
    self.init(format: DocumentFormat(make: newDocument), editor: { editor(ReferenceFileDocumentConfiguration($0)) })
  }

  /// Creates a scene that shows documents which are objects, and saves none.
  @MainActor @preconcurrency
  public init(
    viewing documentType: Document.Type,
    @ViewBuilder viewer: @escaping (ReferenceFileDocumentConfiguration<Document>) -> Content
  ) {
    self.init(format: DocumentFormat(make: nil), editor: { viewer(ReferenceFileDocumentConfiguration($0)) })
  }
}

/// An open document that is a value.
public struct FileDocumentConfiguration<Document: FileDocument> {
  /// A change to it can be undone, and marks the document as edited.
  @Binding public var document: Document
  /// `nil` until it has been saved.
  public var fileURL: URL?
  public var isEditable: Bool

  @MainActor
  fileprivate init(_ open: OpenDocument<Document>) {
    _document = Bindable(open).editedValue
    fileURL = open.url
    isEditable = open.isEditable
  }
}

/// An open document that is an object.
@MainActor @preconcurrency
public struct ReferenceFileDocumentConfiguration<Document: ReferenceFileDocument> {
  @ObservedObject public var document: Document
  /// `nil` until it has been saved.
  public var fileURL: URL?
  public var isEditable: Bool

  fileprivate init(_ open: OpenDocument<Document>) {
    _document = ObservedObject(wrappedValue: open.value)
    fileURL = open.url
    isEditable = open.isEditable
  }
}
