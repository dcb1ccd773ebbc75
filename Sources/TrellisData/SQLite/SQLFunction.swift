import Foundation

/// The Swift that SQL can call, so that a query treats text just as a predicate or a comparator does.
///
/// No table or index names one, so `sqlite3` needs none of them to read a store.
enum SQLFunction: Int, CaseIterable {
  case normalized = 1
  case sortKey, characterCount, contains, starts, standardContains, localizedCompare, caseInsensitiveCompare

  private var name: String { "trellis_\(self)" }

  /// The SQL of a call.
  func callAsFunction(_ arguments: String...) -> String {
    "\(name)(\(arguments.joined(separator: ", ")))"
  }

  /// Sound because SQLite gives back the pointer that it was given, which holds only a number, and says how many
  /// arguments there are.
  static func register(in database: Database) {
    let call: SQLite.Function = { call, count, arguments in
      func text(_ index: Int) -> String? { index < count ? arguments?[index].flatMap { SQLValue($0).text } : nil }
      guard let function = SQLFunction(rawValue: Int(bitPattern: SQLite.userData(call))), let first: String = text(0)
      else { return }
      function.result(first, text(1) ?? "").answer(call)
    }
    for function in allCases {
      _ = SQLite.createFunction(
        database.handle, function.name, -1, SQLite.utf8 | SQLite.deterministic,
        UnsafeMutableRawPointer(bitPattern: function.rawValue), call, nil, nil)
    }
  }

  private func result(_ first: String, _ second: String) -> SQLValue {
    switch self {
    case .normalized: SQLValue.text(first).normalized
    case .sortKey: Collator.named(second).map { .blob(Data($0.sortKey(first))) } ?? .null
    case .characterCount: .integer(Int64(first.count))
    case .contains: SQLValue(Self.collection(first, contains: second))
    case .starts: SQLValue(first.starts(with: second))
    case .standardContains: SQLValue(TextSearch.standardContains(first, second))
    case .localizedCompare: .integer(Int64(TextSearch.localizedCompare(first, second).rawValue))
    case .caseInsensitiveCompare: .integer(Int64(TextSearch.caseInsensitiveCompare(first, second).rawValue))
    }
  }

  /// The overload that a predicate uses. That of `String` itself differs for an empty part.
  private static func collection<Whole: Collection>(_ whole: Whole, contains part: Whole) -> Bool
  where Whole.Element: Equatable {
    whole.contains(part)
  }
}
