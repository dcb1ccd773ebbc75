import Foundation
import TrellisCore

/// Finds single rows during one query, and builds as few as it can. `RowSurvey` is for many.
@MainActor
struct RowSearch {
  /// How many rows a key may have built in search of one that it can stop at.
  private static let stepLimit: Int = 200

  let index: RowIndex
  let selection: ListSelection?

  var built: [RowFacts] { index.builtMembers.compactMap { RowFacts($0, selection: selection) } }

  func rows(of item: Int) -> [RowFacts] { index.members(of: item).compactMap { RowFacts($0, selection: selection) } }

  /// A row, if it is still there.
  func row(_ id: RowID?) -> RowFacts? {
    guard let id, let item: Int = index.item(of: id) else { return nil }
    let rows: [RowFacts] = rows(of: item).filter { $0.id == id }
    return rows.first { $0.id.member == id.member } ?? rows.first
  }

  /// A row, or if it has gone from its item, as the child of a closed row has, the last that is left there.
  func row(near id: RowID?) -> RowFacts? { row(id) ?? id.flatMap(index.item(of:)).flatMap { rows(of: $0).last } }

  /// Whether the middle of a row is in sight, or `nil` if there is no such row.
  func isInSight(_ id: RowID) -> Bool? {
    guard index.item(of: id) != nil else { return nil }
    guard let frame: CGRect = index.builtMembers.first(where: { $0.position?.id == id })?.frameInWindow else {
      return false
    }
    return index.viewport.contains(CGPoint(x: frame.midX, y: frame.midY))
  }

  /// The nearest row that passes a test, after `start` or before it. With no start, the search is from that end.
  func next(from start: RowEntry?, forwards: Bool, where passes: (RowFacts) -> Bool) -> RowFacts? {
    let first: Int = start?.item ?? (forwards ? 0 : index.count - 1)
    var last: RowFacts? = nil
    for item: Int in stride(from: first, through: forwards ? index.count - 1 : 0, by: forwards ? 1 : -1) {
      // Stopping short, at a row that fails, still lets the next key go further.
      if abs(item - first) > Self.stepLimit, let last { return last }
      let rows: [RowFacts] = rows(of: item)
      for row: RowFacts in forwards ? rows : rows.reversed() {
        if let start, forwards ? row.entry.order <= start.order : row.entry.order >= start.order { continue }
        if passes(row) { return row }
        last = row
      }
    }
    return nil
  }

  /// A selected row: one that is laid out if there is any. The selection may be of rows that a filter has taken out,
  /// so this gives up rather than build a great many.
  func anyRow(in selected: ListSelection.Snapshot) -> RowFacts? {
    func isSelected(_ row: RowFacts) -> Bool { row.tag.map(selected.contains) == true }
    if let row: RowFacts = built.first(where: isSelected) { return row }
    let items: [Int] = likelyItems(withTagsIn: selected.contains, atMost: Self.stepLimit)
    for item: Int in items + (0..<index.count).prefix(Self.stepLimit) {
      if let row: RowFacts = rows(of: item).first(where: isSelected) { return row }
    }
    return nil
  }

  /// Where to look first for some tags: rows are nearly always tagged by their ids or their elements. Only the row itself
  /// can say whether it is.
  func likelyItems(withTagsIn isWanted: (AnyHashable) -> Bool, atMost limit: Int = .max) -> [Int] {
    var found: [Int] = []
    for run: RowIndex.Run in index.runs {
      let triesElements: Bool =
        run.element(of: run.items.lowerBound).map { type(of: $0.base) == selection?.type } == true
      for item: Int in run.items where found.count < limit {
        if isWanted(run.id(of: item)) || triesElements && run.element(of: item).map(isWanted) == true {
          found.append(item)
        }
      }
    }
    return found
  }
}
