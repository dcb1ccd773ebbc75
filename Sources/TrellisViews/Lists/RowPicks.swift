import TrellisCore

/// The rows that the user has chosen. A selection holds only tags, which may be anywhere, or on more than one row.
struct RowPicks {
  private enum Stretch {
    case all
    case between(RowID, RowID)
  }

  private var stretches: [Stretch] = []
  /// False if the app has put some of the tags in the selection.
  private(set) var areWholeSelection: Bool = false

  static var all: RowPicks { RowPicks(stretches: [.all], areWholeSelection: true) }

  static func between(_ first: RowID, _ last: RowID) -> RowPicks {
    RowPicks(stretches: [.between(first, last)], areWholeSelection: true)
  }

  mutating func add(_ row: RowID) {
    stretches.append(.between(row, row))
  }

  mutating func remove(_ row: RowID) {
    stretches.removeAll { if case .between(row, row) = $0 { true } else { false } }
  }

  /// The items that the rows are in now.
  @MainActor
  func items(in index: RowIndex) -> [Int] {
    stretches.flatMap { stretch -> Range<Int> in
      guard case .between(let first, let last) = stretch else { return 0..<index.count }
      guard let start: Int = index.item(of: first), let end: Int = index.item(of: last) else { return 0..<0 }
      return min(start, end)..<max(start, end) + 1
    }
  }
}
