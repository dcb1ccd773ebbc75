import Foundation
import TrellisCore
import UniformTypeIdentifiers

/// A file that a value has written for its receiver.
public struct SentTransferredFile: Sendable {
  public let file: URL
  /// The receiver always gets a copy here.
  public let allowAccessingOriginalFile: Bool

  public init(_ file: URL, allowAccessingOriginalFile: Bool = false) {
    self.file = file
    self.allowAccessingOriginalFile = allowAccessingOriginalFile
  }
}

/// A file to make a value from. It is deleted when the closure that was given it returns.
public struct ReceivedTransferredFile: Sendable {
  public let file: URL
  /// Always false, since the file is a copy.
  public let isOriginalFile: Bool = false
}

/// A value as a file that closures write and read.
public struct FileRepresentation<Item>: TransferRepresentation {
  public let _forms: [_TransferForm<Item>]

  private init(
    _ type: UTType, encode: Conversion<Item, SentTransferredFile>?, decode: Conversion<ReceivedTransferredFile, Item>?
  ) {
    let form: _TransferForm<Item> = _TransferForm(
      type: type, encode: encode?.then(.immediate { try TransferredData(contentsOf: $0.file, type: type) }),
      decode: decode.map(Self.readingCopy))
    _forms = [form]
  }

  /// Creates a form that is both exported and imported.
  public init(
    contentType: UTType, shouldAttemptToOpenInPlace: Bool = false,
    exporting: @escaping (Item) throws -> SentTransferredFile,
    importing: @escaping (ReceivedTransferredFile) throws -> Item
  ) {
    self.init(contentType, encode: .immediate(exporting), decode: .immediate(importing))
  }

  /// Creates a form that is only exported.
  public init(
    exportedContentType: UTType, shouldAllowToOpenInPlace: Bool = false,
    exporting: @escaping (Item) throws -> SentTransferredFile
  ) {
    self.init(exportedContentType, encode: .immediate(exporting), decode: nil)
  }

  /// Creates a form that is only imported.
  public init(
    importedContentType: UTType, shouldAttemptToOpenInPlace: Bool = false,
    importing: @escaping (ReceivedTransferredFile) throws -> Item
  ) {
    self.init(importedContentType, encode: nil, decode: .immediate(importing))
  }

  /// Creates a form that is both exported and imported, which may wait.
  public init(
    contentType: UTType, shouldAttemptToOpenInPlace: Bool = false,
    exporting: @escaping @Sendable (Item) async throws -> SentTransferredFile,
    importing: @escaping @Sendable (ReceivedTransferredFile) async throws -> Item
  ) {
    self.init(contentType, encode: .waiting(exporting), decode: .waiting(importing))
  }

  /// Creates a form that is only exported, which may wait.
  public init(
    exportedContentType: UTType, shouldAllowToOpenInPlace: Bool = false,
    exporting: @escaping @Sendable (Item) async throws -> SentTransferredFile
  ) {
    self.init(exportedContentType, encode: .waiting(exporting), decode: nil)
  }

  /// Creates a form that is only imported, which may wait.
  public init(
    importedContentType: UTType, shouldAttemptToOpenInPlace: Bool = false,
    importing: @escaping @Sendable (ReceivedTransferredFile) async throws -> Item
  ) {
    self.init(importedContentType, encode: nil, decode: .waiting(importing))
  }

  private static func readingCopy(_ decode: Conversion<ReceivedTransferredFile, Item>) -> Conversion<
    TransferredData, Item
  > {
    Conversion(run: { data, reply in
      do {
        let folder: ScratchFolder = try ScratchFolder()
        let copy: Result<URL, any Error> = Result { try data.write(in: folder.url) }
        Conversion<Void, ReceivedTransferredFile>.immediate { try ReceivedTransferredFile(file: copy.get()) }.then(
          decode
        ).run(()) {
          folder.remove()
          reply($0)
        }
      } catch {
        reply(.failure(error))
      }
    })
  }
}
