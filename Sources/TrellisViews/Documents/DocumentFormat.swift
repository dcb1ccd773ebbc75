import Foundation
import TrellisCombine
import TrellisCore
import UniformTypeIdentifiers

/// What one `DocumentGroup` opens, whatever its type.
@MainActor
protocol DocumentKind {
  var id: ObjectIdentifier { get }
  var readable: [UTType] { get }
  var isViewer: Bool { get }

  /// `nil` for a viewer.
  func makeDocument() throws -> (any AnyOpenDocument)?
  func open(_ url: URL, as type: UTType) throws -> any AnyOpenDocument
  /// `nil` if the draft is of another kind.
  func recover(_ draft: Draft) throws -> (any AnyOpenDocument)?
}

/// How documents of one type are made, read and written.
@MainActor
package struct DocumentFormat<Value> {
  let readable: [UTType]
  let writable: [UTType]
  /// `nil` for a viewer.
  let make: (() throws -> Value)?
  let read: (FileDocumentReadConfiguration) throws -> Value
  let write: (Value, FileDocumentWriteConfiguration) throws -> FileWrapper
  /// Tells of the changes to an object. A value changes only through its binding.
  let watch: (Value, @escaping () -> Void) -> AnyCancellable?
  /// Puts an object into the environment of its views.
  let provide: (Value, AnyView) -> AnyView
  /// Whether a document has changes that it keeps out of a draft.
  package var hasUnwrittenChanges: (Value) -> Bool = { _ in false }

  package init(
    readable: [UTType], writable: [UTType], make: (() throws -> Value)?,
    read: @escaping (FileDocumentReadConfiguration) throws -> Value,
    write: @escaping (Value, FileDocumentWriteConfiguration) throws -> FileWrapper,
    watch: @escaping (Value, @escaping () -> Void) -> AnyCancellable? = { _, _ in nil },
    provide: @escaping (Value, AnyView) -> AnyView = { $1 }
  ) {
    self.readable = readable
    self.writable = writable
    self.make = make
    self.read = read
    self.write = write
    self.watch = watch
    self.provide = provide
  }
}

extension DocumentFormat where Value: FileDocument {
  init(make: (() -> Value)?) {
    self.init(
      readable: Value.readableContentTypes, writable: Value.writableContentTypes, make: make, read: Value.init,
      write: { try $0.fileWrapper(configuration: $1) })
  }
}

extension DocumentFormat where Value: ReferenceFileDocument {
  init(make: (() -> Value)?) {
    self.init(
      readable: Value.readableContentTypes, writable: Value.writableContentTypes, make: make, read: Value.init,
      write: { try $0.wrappedSnapshot(configuration: $1) },
      watch: { object, action in object.objectWillChange.sink { _ in MainQueue.run(action) } },
      provide: { AnyView($1.environmentObject($0)) })
  }
}

extension DocumentFormat: DocumentKind {
  var id: ObjectIdentifier { ObjectIdentifier(Value.self) }
  var isViewer: Bool { make == nil }

  func makeDocument() throws -> (any AnyOpenDocument)? { try make.map { OpenDocument(new: try $0(), format: self) } }

  func open(_ url: URL, as type: UTType) throws -> any AnyOpenDocument {
    try OpenDocument(at: url, type: type, format: self)
  }

  func recover(_ draft: Draft) throws -> (any AnyOpenDocument)? {
    guard make != nil, let type: UTType = (writable + readable).first(where: { $0.identifier == draft.record.type })
    else { return nil }
    return try OpenDocument(draft, type: type, format: self)
  }
}
