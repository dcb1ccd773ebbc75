import Foundation
import TrellisCore
import UniformTypeIdentifiers

extension View {
  /// Lets the user choose a file, or a folder if `.folder` is allowed. Cancelling calls nothing.
  nonisolated public func fileImporter(
    isPresented: Binding<Bool>, allowedContentTypes: [UTType], onCompletion: @escaping (Result<URL, any Error>) -> Void
  ) -> some View {
    fileImporter(isPresented: isPresented, allowedContentTypes: allowedContentTypes, allowsMultipleSelection: false) {
      onCompletion($0.map { $0[0] })
    }
  }

  /// Lets the user choose one or more files, or folders if `.folder` is allowed.
  nonisolated public func fileImporter(
    isPresented: Binding<Bool>, allowedContentTypes: [UTType], allowsMultipleSelection: Bool,
    onCompletion: @escaping (Result<[URL], any Error>) -> Void, onCancellation: @escaping () -> Void = {}
  ) -> some View {
    modifier(
      FileDialogModifier(
        isPresented: isPresented, purpose: { .importing(allowedContentTypes, allowsMany: allowsMultipleSelection) }
      ) { urls in
        if let urls { onCompletion(.success(urls)) } else { onCancellation() }
      })
  }

  /// Lets the user say where to write a document, and writes it there atomically. Cancelling calls nothing.
  ///
  /// The dialog shows only while there is a document. A type that it cannot write gives way to the first that it can.
  nonisolated public func fileExporter<Document: FileDocument>(
    isPresented: Binding<Bool>, document: Document?, contentType: UTType, defaultFilename: String? = nil,
    onCompletion: @escaping (Result<URL, any Error>) -> Void
  ) -> some View {
    fileExporter(
      isPresented: isPresented, document: document, contentTypes: [contentType], defaultFilename: defaultFilename,
      onCompletion: onCompletion)
  }

  /// Lets the user say where to write a document, as the first of some types that it can write.
  nonisolated public func fileExporter<Document: FileDocument>(
    isPresented: Binding<Bool>, document: Document?, contentTypes: [UTType] = [], defaultFilename: String? = nil,
    onCompletion: @escaping (Result<URL, any Error>) -> Void, onCancellation: @escaping () -> Void = {}
  ) -> some View {
    exporter(
      isPresented: isPresented,
      files: document.map { [ExportedFile($0, contentTypes: contentTypes, name: defaultFilename)] } ?? [],
      onCancellation: onCancellation
    ) { onCompletion($0.map { $0[0] }) }
  }

  /// Lets the user say where to write a snapshot of a document, and writes it there atomically. Cancelling calls nothing.
  nonisolated public func fileExporter<Document: ReferenceFileDocument>(
    isPresented: Binding<Bool>, document: Document?, contentType: UTType, defaultFilename: String? = nil,
    onCompletion: @escaping (Result<URL, any Error>) -> Void
  ) -> some View {
    fileExporter(
      isPresented: isPresented, document: document, contentTypes: [contentType], defaultFilename: defaultFilename,
      onCompletion: onCompletion)
  }

  /// Lets the user say where to write a snapshot of a document, as the first of some types that it can write.
  nonisolated public func fileExporter<Document: ReferenceFileDocument>(
    isPresented: Binding<Bool>, document: Document?, contentTypes: [UTType] = [], defaultFilename: String? = nil,
    onCompletion: @escaping (Result<URL, any Error>) -> Void, onCancellation: @escaping () -> Void = {}
  ) -> some View {
    exporter(
      isPresented: isPresented,
      files: document.map { [ExportedFile($0, contentTypes: contentTypes, name: defaultFilename)] } ?? [],
      onCancellation: onCancellation
    ) { onCompletion($0.map { $0[0] }) }
  }

  /// Lets the user choose a folder for some documents, and writes them there. No file is replaced.
  nonisolated public func fileExporter(
    isPresented: Binding<Bool>, documents: some Collection<some FileDocument>, contentType: UTType,
    onCompletion: @escaping (Result<[URL], any Error>) -> Void
  ) -> some View {
    fileExporter(
      isPresented: isPresented, documents: documents, contentTypes: [contentType], onCompletion: onCompletion)
  }

  /// Lets the user choose a folder for some documents, each written as the first of some types that it can be.
  nonisolated public func fileExporter(
    isPresented: Binding<Bool>, documents: some Collection<some FileDocument>, contentTypes: [UTType] = [],
    onCompletion: @escaping (Result<[URL], any Error>) -> Void, onCancellation: @escaping () -> Void = {}
  ) -> some View {
    exporter(
      isPresented: isPresented, files: documents.map { ExportedFile($0, contentTypes: contentTypes, name: nil) },
      intoFolder: true, onCancellation: onCancellation, onCompletion: onCompletion)
  }

  /// Lets the user choose a folder for some documents, and writes them there. No file is replaced.
  nonisolated public func fileExporter(
    isPresented: Binding<Bool>, documents: some Collection<some ReferenceFileDocument>, contentType: UTType,
    onCompletion: @escaping (Result<[URL], any Error>) -> Void
  ) -> some View {
    fileExporter(
      isPresented: isPresented, documents: documents, contentTypes: [contentType], onCompletion: onCompletion)
  }

  /// Lets the user choose a folder for some documents, each written as the first of some types that it can be.
  nonisolated public func fileExporter(
    isPresented: Binding<Bool>, documents: some Collection<some ReferenceFileDocument>, contentTypes: [UTType] = [],
    onCompletion: @escaping (Result<[URL], any Error>) -> Void, onCancellation: @escaping () -> Void = {}
  ) -> some View {
    exporter(
      isPresented: isPresented, files: documents.map { ExportedFile($0, contentTypes: contentTypes, name: nil) },
      intoFolder: true, onCancellation: onCancellation, onCompletion: onCompletion)
  }

  /// Lets the user say where to write a value, as the first of some types that it can be exported as.
  nonisolated public func fileExporter<Item: Transferable>(
    isPresented: Binding<Bool>, item: Item?, contentTypes: [UTType] = [], defaultFilename: String? = nil,
    onCompletion: @escaping (Result<URL, any Error>) -> Void, onCancellation: @escaping () -> Void = {}
  ) -> some View {
    exporter(
      isPresented: isPresented,
      files: item.map { [ExportedFile($0, contentTypes: contentTypes, name: defaultFilename)] } ?? [],
      onCancellation: onCancellation
    ) { onCompletion($0.map { $0[0] }) }
  }

  /// Lets the user choose a folder for some values, and writes them there. No file is replaced.
  nonisolated public func fileExporter(
    isPresented: Binding<Bool>, items: some Collection<some Transferable>, contentTypes: [UTType] = [],
    onCompletion: @escaping (Result<[URL], any Error>) -> Void, onCancellation: @escaping () -> Void = {}
  ) -> some View {
    exporter(
      isPresented: isPresented, files: items.map { ExportedFile($0, contentTypes: contentTypes, name: nil) },
      intoFolder: true, onCancellation: onCancellation, onCompletion: onCompletion)
  }

  /// Lets the user choose a folder for a file, and moves it there. No file is replaced.
  nonisolated public func fileMover(
    isPresented: Binding<Bool>, file: URL?, onCompletion: @escaping (Result<URL, any Error>) -> Void,
    onCancellation: @escaping () -> Void = {}
  ) -> some View {
    fileMover(
      isPresented: isPresented, files: file.map { [$0] } ?? [], onCompletion: { onCompletion($0.map { $0[0] }) },
      onCancellation: onCancellation)
  }

  /// Lets the user choose a folder for some files, and moves them there. No file is replaced.
  nonisolated public func fileMover(
    isPresented: Binding<Bool>, files: some Collection<URL>, onCompletion: @escaping (Result<[URL], any Error>) -> Void,
    onCancellation: @escaping () -> Void = {}
  ) -> some View {
    let dialog: FileDialogModifier = FileDialogModifier(
      isPresented: isPresented, purpose: files.isEmpty ? nil : { .choosingFolder }, confirmation: .own("Move")
    ) { urls in
      guard let folder: URL = urls?.first else { return onCancellation() }
      onCompletion(Result { try files.map { try folder.receive(moving: $0) } })
    }
    return modifier(dialog)
  }
}
