import SwiftUI

/// One note. Each is observed alone, so typing in one updates its row and no other.
@MainActor @Observable
final class Note: Identifiable {
  /// A note as it is saved.
  struct Record: Codable, Equatable {
    let id: Int
    var text: String = ""
    var created: Date
    var isPinned: Bool = false
    var due: Date? = nil
    var isDeleted: Bool? = nil
  }

  let id: Int
  var record: Record {
    didSet {
      folded = nil
      didChange(self, oldValue)
    }
  }

  @ObservationIgnored private var folded: [UInt8]? = nil
  @ObservationIgnored private let didChange: (Note, Record) -> Void

  init(_ record: Record, didChange: @escaping (Note, Record) -> Void) {
    id = record.id
    self.record = record
    self.didChange = didChange
  }

  /// The first two lines that say something, read from only the start of a long note.
  var summary: (title: String, preview: String) {
    let lines: [Substring] = record.text.prefix(200).split(maxSplits: 2, whereSeparator: \.isNewline)
    return (lines.first.map(String.init) ?? "New Note", lines.dropFirst().first.map(String.init) ?? "")
  }

  /// `query` is from `searchable`.
  func contains(_ query: [UInt8]) -> Bool {
    let text: [UInt8] = folded ?? record.text.searchable
    folded = text
    guard let first: UInt8 = query.first, query.count <= text.count else { return query.isEmpty }
    return (0...text.count - query.count).contains { text[$0] == first && text[$0..<$0 + query.count] == query[...] }
  }
}

extension String {
  /// The bytes to search, with no capitals or accents.
  var searchable: [UInt8] {
    utf8.allSatisfy { $0 < 128 }
      ? utf8.map { (65...90).contains($0) ? $0 + 32 : $0 }
      : Array(folding(options: [.caseInsensitive, .diacriticInsensitive], locale: nil).utf8)
  }
}
