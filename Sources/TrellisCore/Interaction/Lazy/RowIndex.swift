import Foundation

/// The items of a `RowStack`, for use during one query. An item is a row of a `ForEach`, or a view outside any.
@MainActor
package struct RowIndex {
  /// The items that come from one `ForEach`.
  @MainActor
  package struct Run {
    package let items: Range<Int>
    /// False for a header or a footer.
    package let isContent: Bool
    fileprivate let rows: Rows

    package var identity: ObjectIdentifier { ObjectIdentifier(rows) }
    package var contentType: any View.Type { rows.contentType }

    /// The outermost `ForEach` around this one in the same container, if there is any.
    package var outermost: (identity: ObjectIdentifier, contentType: any View.Type)? {
      let outer: Rows? = rows.context.membership.lazyRow.flatMap {
        Array(sequence(first: $0, next: \.outer)).last?.rows
      }
      return outer.map { (ObjectIdentifier($0), $0.contentType) }
    }

    package func id(of item: Int) -> AnyHashable { rows.id(at: item - items.lowerBound) }
    package func element(of item: Int) -> AnyHashable? { rows.hashableElement(at: item - items.lowerBound) }
    package func implicitTag(of item: Int) -> AnyHashable { rows.implicitTag(at: item - items.lowerBound) }
    package func view(of item: Int) -> any View { rows.view(at: item - items.lowerBound) }
    package func item(withID id: AnyHashable) -> Int? { rows.index(ofID: id).map { $0 + items.lowerBound } }
    /// Builds the item if need be. Call it from a rule.
    package func elements(of item: Int) -> [Element] { rows.row(at: item - items.lowerBound).list.elements }

    package func rowID(of item: Int, member: Int = 0) -> RowID {
      RowID(rows: identity, id: id(of: item), member: member, hint: item - items.lowerBound)
    }
  }

  let stack: LazyElement
  let items: LazyItems

  package var count: Int { items.count }
  package var runs: [Run] { items.indexedRuns }

  /// The members that are laid out, from the top.
  package var builtMembers: [RowMember] { Self.members(stack.lines.flatMap(\.elements)) }

  /// How many members are wholly in sight.
  package var visibleCount: Int {
    let visible: CGRect = viewport
    return builtMembers.map(\.frameInWindow).count { $0.minY >= visible.minY && $0.maxY <= visible.maxY }
  }

  /// The frame in the window of the scroll view around the rows.
  package var viewport: CGRect { stack.nearest(ScrollElement.self)?.frameInWindow ?? stack.frameInWindow }

  /// Builds the item if need be.
  package func members(of item: Int) -> [RowMember] { Self.members(items.item(at: item).elements) }

  package func run(containing item: Int) -> Run { items.indexed(items.run(containing: item)) }

  package func item(of id: RowID) -> Int? {
    nearbyItem(of: id) ?? items.run(of: id.rows).flatMap { run in run.rows.index(ofID: id.id).map { $0 + run.start } }
  }

  /// The items of those rows that are still there. It passes over the ids of each `ForEach` once at most.
  package func items(of ids: [RowID]) -> [Int] {
    var places: [ObjectIdentifier: [AnyHashable: Int]] = [:]
    return ids.compactMap { id in
      if let item: Int = nearbyItem(of: id) { return item }
      guard let run: Run = items.run(of: id.rows).map(items.indexed) else { return nil }
      if places[id.rows] == nil {
        places[id.rows] = Dictionary(run.items.map { (run.id(of: $0), $0) }) { first, _ in first }
      }
      return places[id.rows]?[id.id]
    }
  }

  /// Most changes move a row by one at most, and then a long collection need not be searched.
  private func nearbyItem(of id: RowID) -> Int? {
    guard let run: LazyItems.Run = items.run(of: id.rows) else { return nil }
    if let row: Row = id.row, let item: Int = items.index(of: row, in: run.rows) { return item }
    let near: Int? = [id.hint, id.hint - 1, id.hint + 1].first {
      (0..<run.rows.count).contains($0) && run.rows.id(at: $0) == id.id
    }
    return near.map { $0 + run.start }
  }

  func find(item: Int, member: Int) -> Found {
    let lines: [LazyLine] = stack.lines
    guard let line = lines.first(where: { $0.number == item }), line.elements.indices.contains(member) else {
      return stack.find(item: item)
    }
    var frame: CGRect = line.elements[member].frameInWindow
    // The first row of a section brings its header into sight with it.
    if member == 0, let above = lines.first(where: { $0.number == item - 1 }), above.block != line.block,
      items.blocks[above.block].role == .header, let header: Element = above.elements.last,
      header.placedSize.height + frame.height <= viewport.height
    {
      frame = frame.union(header.frameInWindow)
    }
    return Found(frame: frame)
  }

  private static func members(_ elements: [Element]) -> [RowMember] {
    elements.compactMap { $0.capability(RowElement.self).map(RowMember.init) }
  }
}

extension LazyItems {
  var indexedRuns: [RowIndex.Run] { runs.map(indexed) }

  fileprivate func indexed(_ run: Run) -> RowIndex.Run {
    let isContent: Bool = blocks[blockIndex(of: run.start)].role == .content
    return RowIndex.Run(items: run.start..<run.start + run.rows.count, isContent: isContent, rows: run.rows)
  }
}
