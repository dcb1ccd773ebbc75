import Foundation

/// How a list's actions ask about its rows, built or not, and scroll to them.
@MainActor
package final class RowStackProxy {
  weak var stack: LazyElement? = nil

  package init() {}

  /// Runs `body` in a rule. Rows that it has built are let go before they appear.
  @discardableResult
  package func query<Value>(_ body: @escaping (RowIndex) -> Value?) -> Value? {
    guard let stack else { return nil }
    return stack.query { body(RowIndex(stack: stack, items: stack.items.value)) } ?? nil
  }

  /// Asks about each member of some items, in order. The rows that it builds for that are freed before it returns.
  package func ask<Answer>(_ items: some Sequence<Int>, _ question: @escaping (RowMember) -> Answer?) -> [Answer] {
    var temporary: [Row] = []
    var answers: [Answer] = []
    query { (index: RowIndex) -> Void? in
      for item: Int in items {
        let run: LazyItems.Run = index.items.run(containing: item)
        if let row: Row = run.rows.temporaryRow(at: item - run.start) { temporary.append(row) }
        answers += index.members(of: item).compactMap(question)
      }
      return nil
    }
    for row: Row in temporary { row.rows.end(row) }
    return answers
  }

  /// Shows the changes that an action has made so far, so that the rest of it can ask about the new rows.
  package func applyChanges() {
    stack?.instance.services.surface?.update(isWithinEvent: true)
  }

  /// Scrolls as little as will show a row, once the changes made so far are laid out.
  package func reveal(_ id: RowID) {
    guard let stack, let scrollView = stack.nearest(ScrollElement.self) else {
      return
    }
    var id: RowID = id
    let search: @MainActor () -> Found? = { [weak stack] in
      guard let stack, stack.subgraph.isAlive else { return nil }
      let index: RowIndex = RowIndex(stack: stack, items: stack.items.value)
      guard let item: Int = index.item(of: id) else { return nil }
      id = index.run(containing: item).rowID(of: item, member: id.member)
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
