import SwiftUI

/// The notes on disk: one line of JSON for each change, of which the last for a note counts.
///
/// Saving only ever adds to the end, so it costs the same however many notes there are, and a crash can tear at most
/// the line that was being written. A line that cannot be read is set aside, in a file of its own.
final class Journal {
  struct Failure: LocalizedError {
    let errorDescription: String?
  }

  private let url: URL
  /// Held for as long as the app runs, since rewriting the file would lose what another copy of the app adds.
  private let lock: FileHandle
  private(set) var damagedLines: Int = 0

  init(at url: URL) throws {
    // Rewriting must replace the file, and not a link to it.
    let url: URL = url.resolvingSymlinksInPath()
    self.url = url
    try FileManager.default.createDirectory(at: url.deletingLastPathComponent(), withIntermediateDirectories: true)
    lock = try Self.open(url.appendingPathExtension("lock"), flags: O_RDONLY)
    guard flock(lock.fileDescriptor, LOCK_EX | LOCK_NB) == 0 else {
      throw Failure(errorDescription: "Another copy of Notes has \(url.path) open.")
    }
  }

  deinit {
    flock(lock.fileDescriptor, LOCK_UN)
  }

  /// Where the lines that could not be read are kept.
  var damagedFile: URL { url.appendingPathExtension("damaged") }

  /// Returns the notes, and rewrites a file that is damaged or is mostly old versions.
  func load() throws -> [Note.Record] {
    let bytes: [UInt8] = try [UInt8](Self.open(url, flags: O_RDONLY).readToEnd() ?? Data())
    let lines: [ArraySlice<UInt8>] = bytes.split(separator: 0x0A)
    let decoder: JSONDecoder = JSONDecoder()
    var latest: [Int: Note.Record] = [:]
    var damaged: [ArraySlice<UInt8>] = []
    for line in lines {
      // There must be room for the ids that follow.
      if let record = try? decoder.decode(Note.Record.self, from: Data(line)), record.id < Int.max / 2 {
        latest[record.id] = record.isDeleted == true ? nil : record
      } else {
        damaged.append(line)
      }
    }
    damagedLines = damaged.count
    let records: [Note.Record] = latest.values.sorted { $0.id < $1.id }
    // If this fails, as on a full disk, the file is as it was and can still be used.
    if !damaged.isEmpty || lines.count > 2 * records.count + 1000 { try? rewrite(records, settingAside: damaged) }
    return records
  }

  private func rewrite(_ records: [Note.Record], settingAside damaged: [ArraySlice<UInt8>]) throws {
    if !damaged.isEmpty {
      let file: FileHandle = try Self.open(damagedFile, flags: O_WRONLY | O_APPEND)
      try file.write(contentsOf: damaged.flatMap { $0 + [0x0A] })
      try file.synchronize()
    }
    let draft: URL = url.appendingPathExtension("new")
    defer { unlink(draft.path) }
    try write(records, to: Self.open(draft, flags: O_WRONLY | O_TRUNC))
    guard rename(draft.path, url.path) == 0 else { throw Self.failure(at: url) }
  }

  func append(_ records: [Note.Record]) throws {
    try write(records, to: Self.open(url, flags: O_WRONLY | O_APPEND))
  }

  private func write(_ records: [Note.Record], to file: FileHandle) throws {
    let encoder: JSONEncoder = JSONEncoder()
    var data: Data = Data()
    // A line break comes first, so that a torn line cannot spoil the next.
    for record in records { data += try [0x0A] + encoder.encode(record) }
    try file.write(contentsOf: data)
    try file.synchronize()
  }

  private static func open(_ url: URL, flags: Int32) throws -> FileHandle {
    let descriptor: Int32 = Glibc.open(url.path, flags | O_CREAT | O_CLOEXEC, 0o600)
    guard descriptor >= 0 else { throw failure(at: url) }
    return FileHandle(fileDescriptor: descriptor, closeOnDealloc: true)
  }

  private static func failure(at url: URL) -> Failure {
    Failure(errorDescription: "\(url.path): \(String(cString: strerror(errno))).")
  }
}
