import Foundation

/// How a list's actions ask about its rows, built or not, and scroll to them.
@MainActor
package final class RowStackProxy {
  weak var stack: LazyElement? = nil

  package init() {}

  /// Runs `body` in a rule. Rows that it has built are let go before they appear.
  package func query<Value>(_ body: @escaping (RowIndex) -> Value?) -> Value? {
    guard let stack else { return nil }
    return stack.query { body(RowIndex(stack: stack, items: stack.items.value)) } ?? nil
  }

  /// Scrolls as little as will show a row, once the changes made so far are laid out.
  package func reveal(_ id: RowID) {
    guard let stack, let scrollView = stack.ancestors.first(where: { $0 is ScrollElement }) as? ScrollElement else {
      return
    }
    var id: RowID = id
    let search: @MainActor () -> Found? = { [weak stack] in
      guard let stack, stack.subgraph.isAlive else { return nil }
      let index: RowIndex = RowIndex(stack: stack, items: stack.items.value)
      guard let item: Int = index.item(of: id) else { return nil }
      id = index.id(ofItem: item, member: id.member)
      return index.find(item: item, member: id.member)
    }
    scrollView.scroll(to: ScrollRequest(.search(search)))
  }

  /// Calls `action` once the changes made so far are laid out.
  package func afterUpdate(_ action: @escaping () -> Void) {
    stack?.instance.services.effects.add(.change, action)
  }

  package func report(_ summary: String, hint: String) {
    stack?.instance.report(summary, hint: hint)
  }
}

/// The items of a `RowStack`, for use during one query. An item is a row of a `ForEach`, or a view outside any.
@MainActor
package struct RowIndex {
  /// The items that come from one `ForEach`.
  @MainActor
  package struct Run {
    package let items: Range<Int>
    fileprivate let rows: Rows

    package var identity: ObjectIdentifier { ObjectIdentifier(rows) }
    /// Whether every item looks to be one member.
    package var areSingle: Bool { rows.areSingle }

    package func id(of item: Int) -> AnyHashable { rows.id(at: item - items.lowerBound) }
    package func element(of item: Int) -> AnyHashable? { rows.hashableElement(at: item - items.lowerBound) }
    package func item(withID id: AnyHashable) -> Int? { rows.index(ofID: id).map { $0 + items.lowerBound } }
  }

  fileprivate let stack: LazyElement
  fileprivate let items: LazyItems

  package var count: Int { items.count }
  package var runs: [Run] { items.runs.map { Run(items: $0.start..<$0.start + $0.rows.count, rows: $0.rows) } }

  /// The members that are laid out, from the top.
  package var builtMembers: [RowMember] { Self.members(stack.lines.flatMap(\.elements)) }

  /// How many members are wholly in sight.
  package var visibleCount: Int {
    let visible: CGRect = viewport
    return builtMembers.map(\.frameInWindow).count { $0.minY >= visible.minY && $0.maxY <= visible.maxY }
  }

  /// The frame in the window of the scroll view around the rows.
  package var viewport: CGRect { (stack.ancestors.first { $0 is ScrollElement } ?? stack).frameInWindow }

  /// Builds the item if need be.
  package func members(of item: Int) -> [RowMember] { Self.members(items.item(at: item).elements) }

  package func id(ofItem item: Int, member: Int) -> RowID {
    let run: LazyItems.Run = items.run(containing: item)
    return RowID(
      rows: ObjectIdentifier(run.rows), id: run.rows.id(at: item - run.start), member: member, hint: item - run.start)
  }

  package func item(of id: RowID) -> Int? {
    guard let run: LazyItems.Run = items.run(of: id.rows) else { return nil }
    // Most changes move a row by one at most, and then a long collection need not be searched.
    let near: Int? = [id.hint, id.hint - 1, id.hint + 1].first {
      (0..<run.rows.count).contains($0) && run.rows.id(at: $0) == id.id
    }
    return (near ?? run.rows.index(ofID: id.id)).map { $0 + run.start }
  }

  fileprivate func find(item: Int, member: Int) -> Found {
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
    elements.compactMap { ($0 as? RowElement).map(RowMember.init) }
  }
}
