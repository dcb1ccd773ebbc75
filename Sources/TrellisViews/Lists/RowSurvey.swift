import TrellisCore

/// Finds the many rows that a key selects, deletes or moves.
///
/// Whether a row is there, what its tag is and what it forbids are known only to the row. So each is built and asked, a
/// few at a time, and freed before it can appear. That is skipped only where a row's value proves what it would say.
@MainActor
struct RowSurvey {
  /// How many rows are built at once.
  private static let batchSize: Int = 32
  /// So few rows are simply asked.
  private static let handful: Int = 4

  let proxy: RowStackProxy
  let selection: ListSelection?

  var allItems: Range<Int> { 0..<(search { $0.index.count } ?? 0) }

  /// The tags of the rows from one to another, in either order, or with `nil` of all the rows.
  func tags(between ends: (RowEntry, RowEntry)?) -> [AnyHashable] {
    let sorted: [RowEntry]? = ends.map { [$0, $1].sorted { $0.order < $1.order } }
    var tags: [AnyHashable] = []
    visit(Array(sorted.map { $0[0].item..<$0[1].item + 1 } ?? allItems), needsEdits: false) { entry in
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

  /// Calls `body` with the entries of some items, which ascend, until it returns false. It leaves out headers and footers.
  ///
  /// - Parameter needsEdits: Without them, one sample can serve all the sections that a `ForEach` makes.
  private func visit(_ items: [Int], needsEdits: Bool = true, _ body: (RowEntry) -> Bool) {
    var rest: ArraySlice<Int> = items[...]
    var sharedSamples: [ObjectIdentifier: RowEntry] = [:]
    while let first: Int = rest.first, let run: RowIndex.Run = search({ $0.index.run(containing: first) }) {
      let part: ArraySlice<Int> = rest.prefix { run.items.contains($0) }
      rest = rest.dropFirst(part.count)
      guard run.isContent else { continue }
      let family: ObjectIdentifier? = run.outermost.flatMap {
        !needsEdits && PlainViews.aroundRows.contain($0.contentType) ? $0.identity : nil
      }
      let rows: [Row] =
        family != nil || part.count > Self.handful ? previews(of: part, in: run) : part.map { ($0, .unknown) }
      let sample: RowEntry? = family.flatMap { sharedSamples[$0] } ?? sample(of: rows, in: run)
      if let family { sharedSamples[family] = sample }
      for start: Int in stride(from: 0, to: rows.count, by: Self.batchSize) {
        guard entries(of: rows[start...].prefix(Self.batchSize), in: run, like: sample).allSatisfy(body) else { return }
      }
    }
  }

  private func ask(_ items: [Int]) -> [RowEntry] {
    items.isEmpty ? [] : proxy.ask(items) { RowFacts($0, selection: selection)?.entry }
  }

  private typealias Row = (item: Int, preview: RowPreview)

  /// Leaves out the rows that are absent.
  private func previews(of items: ArraySlice<Int>, in run: RowIndex.Run) -> [Row] {
    var previewer: RowPreviewer = RowPreviewer(run, tagType: selection?.type ?? Never.self)
    return items.compactMap { item in
      let preview: RowPreview = previewer.preview(of: item)
      if case .absent = preview { return nil }
      return (item, preview)
    }
  }

  /// A plain row, which has what the modifiers around the `ForEach` give to every row. It is `nil` if those disable the
  /// rows, give them all one tag, or edit an outer `ForEach`.
  private func sample(of rows: [Row], in run: RowIndex.Run) -> RowEntry? {
    guard let first: Row = rows.first(where: { $0.preview.tag != nil }),
      let last: Row = rows.last(where: { $0.preview.tag != nil }), first.preview.tag != last.preview.tag
    else { return nil }
    let samples: [RowEntry] = ask([first.item, last.item])
    let isAsForeseen: Bool = samples.map(\.tag) == [first.preview.tag, last.preview.tag]
    return isAsForeseen && (samples[0].edits.place?.forEach ?? run.identity) == run.identity ? samples[0] : nil
  }

  private func entries(of rows: ArraySlice<Row>, in run: RowIndex.Run, like sample: RowEntry?) -> [RowEntry] {
    guard let sample else { return ask(rows.map(\.item)) }
    let foreseen: [RowEntry] = rows.compactMap { item, preview in
      guard let tag: AnyHashable = preview.tag else { return nil }
      var entry: RowEntry = RowEntry(item: item, id: run.rowID(of: item), tag: tag, edits: sample.edits)
      entry.edits.place?.offset = item - run.items.lowerBound
      return entry
    }
    let asked: [RowEntry] = ask(rows.filter { $0.preview.tag == nil }.map(\.item))
    return asked.isEmpty ? foreseen : (foreseen + asked).sorted { $0.order < $1.order }
  }
}
