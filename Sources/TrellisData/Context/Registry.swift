/// The one model that a context has for each row of a table. It keeps none of them alive.
final class Registry {
  private struct Entry {
    weak var model: (any PersistentModel)?
  }

  private var entries: [Int64: Entry] = [:]
  /// At this many entries, those of freed models are swept out.
  private var sweepingCount: Int = 1024

  subscript(row: Int64) -> Instance? { entries[row]?.model.map { Instance($0) } }

  var all: [Instance] { entries.values.compactMap { $0.model.map { Instance($0) } } }

  func all(in rows: ClosedRange<Int64>) -> [Instance] {
    rows.count < entries.count ? rows.compactMap { self[$0] } : all.filter { rows.contains($0.state.row) }
  }

  func add(_ instance: Instance) {
    entries[instance.state.row] = Entry(model: instance.model)
    guard entries.count >= sweepingCount else { return }
    if entries.values.contains(where: { $0.model == nil }) { entries = entries.filter { $0.value.model != nil } }
    sweepingCount = max(1024, 4 * entries.count)
  }

  func remove(row: Int64) { entries[row] = nil }
}
