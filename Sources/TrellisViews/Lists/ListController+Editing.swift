import Foundation
import TrellisCore

extension ListController {
  /// Deletes a row, and with it the rest of the selection if it is selected. Returns whether any could be deleted.
  @discardableResult
  func delete(around row: RowFacts) -> Bool { delete(entries(around: row), from: row) }

  /// Deletes a row alone.
  func delete(_ row: RowFacts) {
    _ = delete([row.entry], from: row)
  }

  /// Moves a row, and those of its `ForEach` that are selected with it, to before an offset.
  func move(_ row: RowFacts, to destination: Int) {
    move(movable(around: row), of: row, to: destination)
  }

  /// Moves the same rows by one place. Returns whether the row is one that can move.
  func nudge(_ row: RowFacts, forwards: Bool) -> Bool {
    let offsets: IndexSet = movable(around: row)
    guard let first: Int = offsets.first, let last: Int = offsets.last else { return false }
    move(offsets, of: row, to: forwards ? last + 2 : first - 1)
    return true
  }

  private func move(_ offsets: IndexSet, of row: RowFacts, to destination: Int) {
    guard let first: Int = offsets.first, let last: Int = offsets.last, let place = row.traits.edits.place,
      (0...place.count).contains(destination)
    else { return }
    let staysPut: Bool = offsets.count == last - first + 1 && (first...last + 1).contains(destination)
    guard !staysPut else { return }
    row.traits.edits.move?(offsets, destination)
    proxy.reveal(row.id)
  }

  private func movable(around row: RowFacts) -> IndexSet {
    guard row.traits.edits.canMove else { return [] }
    let places: [ForEachPlace] = entries(around: row).filter(\.edits.canMove).compactMap(\.edits.place)
    return IndexSet(places.filter { $0.forEach == row.traits.edits.place?.forEach }.map(\.offset))
  }

  private func entries(around row: RowFacts) -> [RowEntry] {
    let tags: Set<AnyHashable> = tags(around: row.tag)
    return tags.count > 1 ? survey.entries(withTags: tags, picks: picks) : [row.entry]
  }

  private func delete(_ entries: [RowEntry], from row: RowFacts) -> Bool {
    let entries: [RowEntry] = entries.filter(\.edits.canDelete)
    guard let first: RowEntry = entries.first, let last: RowEntry = entries.last else { return false }
    let doomed: RowID = first.id
    let heir: RowID? = search { [self] in
      ($0.next(from: last, forwards: true, where: isStop) ?? $0.next(from: first, forwards: false, where: isStop))?.id
    }
    let (wasCurrent, wasSelected): (Bool, Bool) = (row.id == cursor || isSelected(row), isSelected(row))
    swipe = nil
    callDeleteActions(for: entries)
    // The app may ask first, or refuse, and then the selection stays.
    proxy.afterUpdate { [self] in
      guard wasCurrent, search({ $0.row(doomed) }) == nil else { return }
      let gone: Set<AnyHashable> = Set(entries.compactMap(\.tag))
      let rest: Set<AnyHashable> = setup.selection?.get().subtracting(gone) ?? []
      if wasSelected { select(Array(rest)) }
      if rest.isEmpty, let next: RowFacts = search({ $0.row(heir) }) { arrive(at: next) }
    }
    return true
  }

  /// Calls the action of each `ForEach` once, from the bottom, in case several show parts of one collection.
  private func callDeleteActions(for entries: [RowEntry]) {
    var groups: [[RowEntry]] = []
    for entry: RowEntry in entries {
      if groups.last?.first?.edits.place?.forEach != entry.edits.place?.forEach { groups.append([]) }
      groups[groups.count - 1].append(entry)
    }
    for (number, var group) in groups.reversed().enumerated() {
      // Nothing says how the groups share their data, so one's action may have changed another's offsets.
      if number > 0 {
        proxy.applyChanges()
        group = survey.refreshed(group).filter(\.edits.canDelete)
      }
      group.first?.edits.delete?(IndexSet(group.compactMap(\.edits.place?.offset)))
    }
  }
}
