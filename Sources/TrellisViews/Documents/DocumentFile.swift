import Foundation
import Observation
import TrellisCore
import UniformTypeIdentifiers

/// Where a document is kept, and whether what is there is up to date.
///
/// The file changes only when the user saves. Until then edits go to a draft.
@MainActor @Observable
final class DocumentFile {
  /// The file is not what it was when it was last read or written.
  struct ChangedOnDisk: Error {}

  /// Counts the times that closing was called off. "Don't Save" holds only until then, in whichever window it was said.
  private static var round: Int = 0

  private(set) var url: URL?
  private(set) var isEdited: Bool = false
  /// Whether there are changes that neither the file nor the draft has.
  private(set) var needsDraft: Bool = false
  private(set) var draftCount: Int = 0
  /// The round in which the user chose not to save, unless there has been a change since.
  @ObservationIgnored private var abandonedIn: Int? = nil
  @ObservationIgnored var contents: (FileDocumentWriteConfiguration) throws -> FileWrapper = { _ in
    throw CancellationError()
  }

  /// Whether the document has changes that it keeps out of a draft.
  @ObservationIgnored var hasUnwrittenChanges: () -> Bool = { false }
  private let writable: [UTType]
  @ObservationIgnored private var type: UTType
  /// That of the file as it was last read or written, or of a new document as it began.
  @ObservationIgnored private var digest: UInt64? = nil
  @ObservationIgnored private var existing: FileWrapper? = nil
  @ObservationIgnored private var modified: Date? = nil
  @ObservationIgnored private var draft: Draft? = nil

  init(url: URL? = nil, type: UTType, writable: [UTType]) {
    self.url = url
    self.type = type
    self.writable = writable
  }

  convenience init(_ draft: Draft, type: UTType, writable: [UTType]) {
    self.init(url: draft.record.path.map { URL(filePath: $0) }, type: type, writable: writable)
    self.draft = draft
    digest = draft.record.digest
    // A package may leave in it what it has never read.
    existing = try? draft.read()
    isEdited = true
  }

  var name: String { url?.lastPathComponent ?? Text(.own("Untitled")).string }
  var isEditable: Bool { !writable.isEmpty }
  /// Not its own, if that can only be read.
  var typeToWrite: UTType { writable.contains(type) ? type : writable.first ?? type }
  /// That type, with the extensions of all that can be written.
  var typeToName: UTType { typeToWrite.addingExtensions(of: writable) }
  /// `nil` if the user must choose a place.
  var placeToSave: URL? { typeToWrite == type ? url : nil }

  func isAt(_ other: URL) -> Bool { url?.isSameFile(as: other) == true }

  var isAbandoned: Bool { abandonedIn == Self.round }

  func abandon() { abandonedIn = Self.round }
  static func callOffClosing() { round += 1 }

  func takeAsBlank() { digest = try? current().digest }

  func takeAsUnsaved() {
    digest = nil
    noteChange()
  }

  func read<Value>(by read: (FileDocumentReadConfiguration) throws -> Value) throws -> Value {
    guard let url else { throw CocoaError(.fileNoSuchFile) }
    let date: Date? = modificationDate
    let wrapper: FileWrapper = try FileWrapper(url: url)
    let found: UInt64 = wrapper.digest
    let value: Value = try read(FileDocumentReadConfiguration(contentType: type, file: wrapper))
    settle(as: wrapper, digest: found, modified: date)
    return value
  }

  func noteChange() {
    guard isEditable else { return }
    abandonedIn = nil
    if !isEdited { isEdited = true }
    if !needsDraft { needsDraft = true }
  }

  /// - Parameter isForced: Whether the user has agreed to replace whatever is there.
  func save(to place: URL, isForced: Bool) throws {
    if FileManager.default.fileExists(atPath: place.path) {
      // Renaming would replace even a file that may not be written.
      guard FileManager.default.isWritableFile(atPath: place.path) else { throw FileProblem(EACCES, with: place.path) }
      guard isForced || (try? FileWrapper(url: place).digest) == digest else { throw ChangedOnDisk() }
    }
    let named: UTType? = ([typeToWrite] + writable).first {
      $0.filenameExtensions.contains(place.pathExtension.lowercased())
    }
    let wrapper: FileWrapper = try current(as: named)
    try wrapper.write(to: place, originalContentsURL: nil)
    type = named ?? typeToWrite
    url = place
    settle(as: wrapper, digest: wrapper.digest, modified: modificationDate)
  }

  /// Also finds out whether the changes have come to nothing.
  func updateDraft(in drafts: Drafts?) throws {
    guard needsDraft else { return }
    // After a failure, only a further change leads to another try.
    needsDraft = false
    draftCount += 1
    let wrapper: FileWrapper = try current(isForDraft: true)
    guard wrapper.digest != digest else {
      isEdited = hasUnwrittenChanges()
      return discardDraft()
    }
    draft =
      try draft ?? drafts?.make(Draft.Record(path: placeToSave?.path, type: typeToWrite.identifier, digest: digest))
    try draft?.write(wrapper)
  }

  /// Brings the draft up to date, even if the last try failed, or removes it if the user does not want it.
  func close(into drafts: Drafts?) throws {
    guard !isAbandoned else { return discardDraft() }
    needsDraft = isEdited
    try updateDraft(in: drafts)
  }

  /// Whether another program has changed the file. A package's date misses much, but saving looks closely.
  var isOutdated: Bool {
    guard let url, modificationDate != modified else { return false }
    return (try? FileWrapper(url: url).digest).map { $0 != digest } ?? false
  }

  private var modificationDate: Date? {
    url.flatMap {
      try? FileManager.default.attributesOfItem(atPath: $0.resolvingSymlinksInPath().path)[.modificationDate] as? Date
    }
  }

  private func current(as other: UTType? = nil, isForDraft: Bool = false) throws -> FileWrapper {
    let wanted: UTType = other ?? typeToWrite
    return try contents(
      FileDocumentWriteConfiguration(
        contentType: wanted, existingFile: wanted == type ? existing : nil, isForDraft: isForDraft))
  }

  private func settle(as wrapper: FileWrapper, digest: UInt64, modified: Date?) {
    existing = wrapper
    self.digest = digest
    self.modified = modified
    isEdited = false
    needsDraft = false
    discardDraft()
  }

  private func discardDraft() { draft.take()?.remove() }
}

extension FileWrapper {
  /// The FNV-1a hash of its names and bytes. Unlike `Hasher`'s, it is the same in every run.
  fileprivate var digest: UInt64 {
    func hash(_ bytes: some Sequence<UInt8>, from seed: UInt64) -> UInt64 {
      bytes.reduce(seed) { ($0 ^ UInt64($1)) &* 0x100_0000_01b3 }
    }
    let basis: UInt64 = 0xcbf2_9ce4_8422_2325
    switch contents {
    case .file(let data): return hash(data, from: basis)
    case .link(let destination): return hash(destination.utf8, from: ~basis)
    case .folder(let children): return children.reduce(0) { $0 &+ hash($1.key.utf8, from: $1.value.digest) }
    }
  }
}

extension URL {
  func isSameFile(as other: URL) -> Bool { resolvingSymlinksInPath().path == other.resolvingSymlinksInPath().path }
}
