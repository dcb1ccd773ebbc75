import Foundation
import TrellisCore

/// Finds rows during one query, and builds as few as it can.
///
/// A tag is known only once its row is built. But the rows of a long `ForEach` are nearly always tagged by their ids or
/// their elements. When its first and last rows are, and no row can be absent or disabled, the rest are taken to be.
@MainActor
struct RowSearch {
  private struct Pattern {
    /// The entry of the run's first row.
    let first: RowEntry
    let tag: (Int) -> AnyHashable?
  }

  /// A shorter run is simply built.
  private static let longRun: Int = 32
  /// How many rows a key may have built in search of one that it can stop at.
  private static let stepLimit: Int = 200

  let index: RowIndex
  let selection: ListSelection?

  var built: [RowFacts] { index.builtMembers.compactMap { RowFacts($0, selection: selection) } }

  func rows(of item: Int) -> [RowFacts] { index.members(of: item).compactMap { RowFacts($0, selection: selection) } }

  func row(_ id: RowID?) -> RowFacts? {
    guard let id, let item: Int = index.item(of: id) else { return nil }
    let rows: [RowFacts] = rows(of: item)
    return rows.indices.contains(id.member) ? rows[id.member] : rows.last
  }

  /// Whether the middle of a row is in sight, or `nil` if there is no such row.
  func isInSight(_ id: RowID) -> Bool? {
    guard index.item(of: id) != nil else { return nil }
    guard let frame: CGRect = index.builtMembers.first(where: { $0.position?.id == id })?.frameInWindow else {
      return false
    }
    return index.viewport.contains(CGPoint(x: frame.midX, y: frame.midY))
  }

  func row(at entry: RowEntry) -> RowFacts? { rows(of: entry.item).first { $0.id.member == entry.member } }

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

  /// The tags of the rows from one to another, in either order, or with `nil` of all the rows.
  func tags(between ends: (RowEntry, RowEntry)?) -> [AnyHashable] {
    let sorted: [RowEntry]? = ends.map { [$0, $1].sorted { $0.order < $1.order } }
    var tags: [AnyHashable] = []
    visit(sorted.map { $0[0].item..<$0[1].item + 1 } ?? 0..<index.count) { entry in
      let isInside: Bool = sorted.map { $0[0].order <= entry.order && entry.order <= $0[1].order } ?? true
      if isInside, let tag: AnyHashable = entry.tag { tags.append(tag) }
      return true
    }
    return tags
  }

  /// The rows that have some tags, from the top.
  func entries(withTags tags: Set<AnyHashable>) -> [RowEntry] {
    var found: [RowEntry] = built.map(\.entry).filter { $0.tag.map(tags.contains) == true }
    guard found.count < tags.count else { return found }
    found = []
    visit(0..<index.count) { entry in
      if entry.tag.map(tags.contains) == true { found.append(entry) }
      return found.count < tags.count
    }
    return found
  }

  /// A selected row: one that is laid out if there is any. The selection may be of rows that a filter has taken out,
  /// so this gives up rather than build a great many.
  func anyRow(in selection: ListSelection.Snapshot) -> RowFacts? {
    if let row = built.first(where: { $0.tag.map(selection.contains) == true }) { return row }
    var found: RowEntry? = nil
    visit(0..<index.count, buildingAtMost: Self.stepLimit) { entry in
      if entry.tag.map(selection.contains) == true { found = entry }
      return found == nil
    }
    return found.flatMap(row(at:))
  }

  /// Calls `body` with the entries of some items until it returns false.
  private func visit(_ items: Range<Int>, buildingAtMost limit: Int = .max, _ body: (RowEntry) -> Bool) {
    var allowance: Int = limit
    for run: RowIndex.Run in index.runs where run.items.overlaps(items) {
      let part: Range<Int> = run.items.clamped(to: items)
      if part.count > Self.longRun, let pattern: Pattern = pattern(of: run) {
        var entry: RowEntry = pattern.first
        for item: Int in part {
          (entry.item, entry.tag) = (item, pattern.tag(item))
          entry.edits.place?.offset = item - run.items.lowerBound
          guard body(entry) else { return }
        }
      } else {
        for item: Int in part.prefix(allowance) {
          allowance -= 1
          guard rows(of: item).allSatisfy({ body($0.entry) }) else { return }
        }
      }
    }
  }

  private func pattern(of run: RowIndex.Run) -> Pattern? {
    guard run.areSingle else { return nil }
    let samples: [RowFacts] = [run.items.lowerBound, run.items.upperBound - 1].flatMap(rows(of:))
    let arePlain: Bool = samples.allSatisfy { row in
      let edits: RowEdits = row.traits.edits
      return row.traits.isSelectionDisabled == nil && edits.isDeleteDisabled == nil && edits.isMoveDisabled == nil
        && row.traits.expansion == nil && (edits.place?.forEach ?? run.identity) == run.identity
    }
    guard samples.count == 2, arePlain else { return nil }
    let candidates: [(Int) -> AnyHashable?] = [{ run.id(of: $0) }, { run.element(of: $0) }]
    return candidates.first { tag in samples.allSatisfy { $0.tag != nil && $0.tag == tag($0.item) } }
      .map { Pattern(first: samples[0].entry, tag: $0) }
  }
}
