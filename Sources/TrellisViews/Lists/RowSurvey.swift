import TrellisCore

/// Finds the many rows that a key selects, deletes or moves.
///
/// Whether a row is there, what its tag is and what it forbids are known only to the row. So each is built and asked, a
/// few at a time, and freed before it can appear. That is skipped only where the rows' type proves what they would say.
@MainActor
struct RowSurvey {
  /// How many rows are built at once. Fewer than this are simply asked, whatever their type.
  private static let batchSize: Int = 32

  let proxy: RowStackProxy
  let selection: ListSelection?

  var allItems: Range<Int> { 0..<(search { $0.index.count } ?? 0) }

  /// The tags of the rows from one to another, in either order, or with `nil` of all the rows.
  func tags(between ends: (RowEntry, RowEntry)?) -> [AnyHashable] {
    let sorted: [RowEntry]? = ends.map { [$0, $1].sorted { $0.order < $1.order } }
    var tags: [AnyHashable] = []
    visit(Array(sorted.map { $0[0].item..<$0[1].item + 1 } ?? allItems)) { entry in
      let isInside: Bool = sorted.map { $0[0].order <= entry.order && entry.order <= $0[1].order } ?? true
      if isInside, let tag: AnyHashable = entry.tag { tags.append(tag) }
      return true
    }
    return tags
  }

  /// The rows that have some tags, from the top. Of several with one tag, it takes those that the user has picked, if any.
  func entries(withTags tags: Set<AnyHashable>, picks: RowPicks) -> [RowEntry] {
    var found: [RowEntry] = []
    var missing: Set<AnyHashable> = tags
    var asked: Set<Int> = []
    func look(at items: some Sequence<Int>, stopsEarly: Bool = false) {
      let wanted: Set<AnyHashable> = missing
      visit(items.filter { asked.insert($0).inserted }.sorted()) { entry in
        guard let tag: AnyHashable = entry.tag, wanted.contains(tag) else { return true }
        found.append(entry)
        missing.remove(tag)
        return !stopsEarly || !missing.isEmpty
      }
    }
    look(at: search { picks.items(in: $0.index) } ?? [])
    if !missing.isEmpty {
      look(at: search { [missing] in $0.built.map(\.item) + $0.likelyItems(withTagsIn: missing.contains) } ?? [])
    }
    // A row that the user picked, and that is neither where it was nor anywhere under its id, has been filtered out.
    let haveGone: Bool = picks.areWholeSelection && found.allSatisfy { $0.tag == $0.id.id }
    if !missing.isEmpty, !haveGone { look(at: allItems, stopsEarly: true) }
    return found.sorted { $0.order < $1.order }
  }

  /// What some rows say now that the data has changed. Those that have gone are left out.
  func refreshed(_ entries: [RowEntry]) -> [RowEntry] {
    let ids: [RowID] = entries.map(\.id)
    let wanted: Set<RowID> = Set(ids)
    var found: [RowEntry] = []
    visit(Set(search { $0.index.items(of: ids) } ?? []).sorted()) { entry in
      if wanted.contains(entry.id) { found.append(entry) }
      return true
    }
    return found
  }

  private func search<Value>(_ body: @escaping @MainActor (RowSearch) -> Value?) -> Value? {
    proxy.query { body(RowSearch(index: $0, selection: selection)) }
  }

  /// Calls `body` with the entries of some items, which ascend, until it returns false.
  private func visit(_ items: [Int], _ body: (RowEntry) -> Bool) {
    var rest: ArraySlice<Int> = items[...]
    while let first: Int = rest.first, let run: RowIndex.Run = search({ $0.index.run(containing: first) }) {
      var part: ArraySlice<Int> = rest.prefix { run.items.contains($0) }
      rest = rest.dropFirst(part.count)
      let pattern: Pattern? = part.count > Self.batchSize ? pattern(of: run) : nil
      while !part.isEmpty {
        let batch: ArraySlice<Int> = part.prefix(Self.batchSize)
        part = part.dropFirst(batch.count)
        let entries: [RowEntry] = pattern.map { batch.map($0.entry(of:)) } ?? ask(batch)
        guard entries.allSatisfy(body) else { return }
      }
    }
  }

  private func ask(_ items: some Sequence<Int>) -> [RowEntry] {
    proxy.ask(items) { RowFacts($0, selection: selection)?.entry }
  }

  /// What all the rows of a `ForEach` say, when their type leaves them no way to differ but by their tags.
  @MainActor
  private struct Pattern {
    let run: RowIndex.Run
    /// It has what the modifiers around the `ForEach` give to every row.
    let sample: RowEntry
    let hasOwnTags: Bool

    func entry(of item: Int) -> RowEntry {
      var entry: RowEntry = sample
      entry.item = item
      entry.id = run.rowID(of: item)
      entry.tag = hasOwnTags ? run.outermostTag(of: item) : entry.id.id
      entry.edits.place?.offset = item - run.items.lowerBound
      return entry
    }
  }

  private func pattern(of run: RowIndex.Run) -> Pattern? {
    let tagged: (any TaggedView.Type)? = run.contentType as? any TaggedView.Type
    guard tagged == nil || tagged?.tagType == selection?.type, run.areSingle,
      PlainViews.contain(tagged?.untaggedType ?? run.contentType)
    else { return nil }
    // A modifier around the `ForEach` could still disable its rows, give them all one tag, or edit an outer `ForEach`.
    let samples: [RowEntry] = ask([run.items.lowerBound, run.items.upperBound - 1])
    guard samples.count == 2, samples[0].tag != samples[1].tag,
      (samples[0].edits.place?.forEach ?? run.identity) == run.identity
    else { return nil }
    let pattern: Pattern = Pattern(run: run, sample: samples[0], hasOwnTags: tagged != nil)
    return samples.allSatisfy { $0.tag == pattern.entry(of: $0.item).tag } ? pattern : nil
  }
}
