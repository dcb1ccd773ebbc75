import Foundation
import TrellisCore
import UniformTypeIdentifiers

/// A document or a value that is to become a file.
struct ExportedFile {
  let type: UTType
  /// Asked only when it is needed, since it may write the whole document.
  private let wantedName: () -> String?
  private let make: (@escaping Reply<FileWrapper>) -> Void

  init<Document: FileDocument>(_ document: Document, contentTypes: [UTType], name: String?) {
    self.init(document.fileWrapper, writable: Document.writableContentTypes, contentTypes: contentTypes, name: name)
  }

  init<Document: ReferenceFileDocument>(_ document: Document, contentTypes: [UTType], name: String?) {
    self.init(document.wrappedSnapshot, writable: Document.writableContentTypes, contentTypes: contentTypes, name: name)
  }

  @_disfavoredOverload
  init(_ item: some Transferable, contentTypes: [UTType], name: String?) {
    if let file = item as? URL, file.isFileURL {
      type = UTType(filenameExtension: file.pathExtension) ?? contentTypes.first ?? .data
      wantedName = { name ?? file.lastPathComponent }
      make = { $0(Result { try FileWrapper(url: file.resolvingSymlinksInPath()) }) }
      return
    }
    let offered: [UTType] = item.exportedContentTypes(.ownProcess)
    let wanted: UTType? = contentTypes.lazy.compactMap { type in offered.first { $0.conforms(to: type) } }.first
    // Bare data can be of whatever type the app says.
    let isBare: Bool = offered == [.data]
    type = (isBare ? contentTypes.first : wanted) ?? offered.first ?? .data
    wantedName = { name ?? item.suggestedFilename }
    make = { reply in
      NSItemProvider(item).load(wanted) { reply($0.map { FileWrapper(regularFileWithContents: $0.data) }) }
    }
  }

  /// Only in a form that other apps may see.
  init(sharing item: some Transferable, name: String?) {
    guard !(item is URL) else {
      self.init(item, contentTypes: [], name: name)
      return
    }
    self.init(type: item.exportedContentTypes().first ?? .data, name: name ?? item.suggestedFilename) { reply in
      NSItemProvider(item).loadShared { reply($0.map { FileWrapper(regularFileWithContents: $0.data) }) }
    }
  }

  private init(type: UTType, name: String?, make: @escaping (@escaping Reply<FileWrapper>) -> Void) {
    self.type = type
    wantedName = { name }
    self.make = make
  }

  private init(
    _ write: @escaping (FileDocumentWriteConfiguration) throws -> FileWrapper, writable: [UTType],
    contentTypes: [UTType], name: String?
  ) {
    type = contentTypes.first(where: writable.contains) ?? writable.first ?? .data
    let configuration: FileDocumentWriteConfiguration = .init(contentType: type, existingFile: nil)
    wantedName = { name ?? (try? write(configuration))?.preferredFilename }
    make = { $0(Result { try write(configuration) }) }
  }

  /// The name often comes from the user's text, and must not lead to another folder.
  var name: String {
    let scalars: [Unicode.Scalar] = (wantedName() ?? "").unicodeScalars.map {
      $0 == "/" || $0.properties.generalCategory == .control ? "-" : $0
    }
    let safe: String = String(String.UnicodeScalarView(scalars))
    return type.completing(safe.allSatisfy { $0 == "." } ? Text(.own("Untitled")).string : safe)
  }

  /// Writes one file at `place`, or several in the folder there. Nothing is left unless they can all be written.
  @MainActor
  fileprivate static func write(
    _ files: [ExportedFile], to place: URL, intoFolder: Bool, then finish: @escaping (Result<[URL], any Error>) -> Void
  ) {
    gather(files.map(\.make)) { results in
      var written: [URL] = []
      do {
        for (file, wrapper) in zip(files, try results.map { try $0.get() }) {
          let url: URL = intoFolder ? place.unusedChild(named: file.name) : place
          try wrapper.write(to: url, originalContentsURL: nil)
          written.append(url)
        }
      } catch {
        // These took names that were free, so no file of the user's goes with them.
        if intoFolder { for url: URL in written { try? FileManager.default.removeItem(at: url) } }
        return finish(.failure(error))
      }
      finish(.success(written))
    }
  }
}

extension View {
  /// Asks for a name for one file, or a folder for any number. With none, it shows nothing.
  nonisolated func exporter(
    isPresented: Binding<Bool>, files: [ExportedFile], intoFolder: Bool = false, onCancellation: @escaping () -> Void,
    onCompletion: @escaping (Result<[URL], any Error>) -> Void
  ) -> some View {
    func purpose() -> FileBrowser.Purpose {
      intoFolder ? .choosingFolder : .exporting(files[0].type, name: files[0].name)
    }
    let dialog: FileDialogModifier = FileDialogModifier(
      isPresented: isPresented, purpose: files.isEmpty ? nil : purpose, confirmation: .own("Export")
    ) { urls in
      guard let place: URL = urls?.first else { return onCancellation() }
      nonisolated(unsafe) let (files, finish): ([ExportedFile], (Result<[URL], any Error>) -> Void) = (
        files, onCompletion
      )
      MainActor.assumeIsolated { ExportedFile.write(files, to: place, intoFolder: intoFolder, then: finish) }
    }
    return modifier(dialog)
  }
}

extension URL {
  /// A place in this folder with a name, or if that is taken, with a number after it.
  fileprivate func unusedChild(named name: String) -> URL {
    let wanted: URL = appending(path: name)
    let ending: String = wanted.pathExtension.isEmpty ? "" : "." + wanted.pathExtension
    var child: URL = wanted
    var number: Int = 1
    while (try? FileManager.default.attributesOfItem(atPath: child.path)) != nil {
      number += 1
      child = appending(path: "\(name.dropLast(ending.count)) \(number)\(ending)")
    }
    return child
  }

  /// Moves a file into this folder, and returns where it now is.
  func receive(moving file: URL) throws -> URL {
    guard !file.deletingLastPathComponent().isSameFile(as: self) else { return file }
    let destination: URL = unusedChild(named: file.lastPathComponent)
    try FileManager.default.moveItem(at: file, to: destination)
    return destination
  }
}
