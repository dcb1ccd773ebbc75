import Foundation
import Observation
import TrellisCore

/// What a list does in answer to the user. It lives as long as the list, so rows can hold it and still be compared.
@MainActor @Observable
final class ListController {
  /// What the list's body was last given.
  struct Setup {
    var selection: ListSelection? = nil
    var metrics: ListMetrics = ListMetrics(ListOptions(), look: EnvironmentValues().look)
    var isEditing: Bool = false
    var direction: LayoutDirection = .leftToRight
    var menu: SelectionMenu? = nil
  }

  /// The row that keys act on.
  var cursor: RowID? = nil
  /// Whether the pointer was used last, and not the keys.
  var isPointing: Bool = false
  var swipe: Swipe? = nil
  var drop: Drop? = nil
  var separatorRequests: [SeparatorRequests.Request] = []

  let proxy: RowStackProxy = RowStackProxy()
  @ObservationIgnored var setup: Setup = Setup()
  /// The fixed end of a range that Shift selects.
  @ObservationIgnored var anchor: RowID? = nil
  @ObservationIgnored var picks: RowPicks = RowPicks()
  @ObservationIgnored var rowlessInsertions: [Post<RowInsertion>] = []
  @ObservationIgnored var press: Press? = nil
  /// The selection as the list last left it, which tells its own changes from the app's.
  @ObservationIgnored private var known: AnyHashable? = nil

  func search<Value>(_ body: @escaping @MainActor (RowSearch) -> Value?) -> Value? {
    proxy.query { [selection = setup.selection] in body(RowSearch(index: $0, selection: selection)) }
  }

  var survey: RowSurvey { RowSurvey(proxy: proxy, selection: setup.selection) }

  /// The row under the cursor, or else one that is selected or whose link is on show.
  var current: RowFacts? {
    let (cursor, selected): (RowID?, ListSelection.Snapshot?) = (cursor, setup.selection?.snapshot())
    return search { search in
      if let row: RowFacts = search.row(near: cursor) { return row }
      if let selected, !selected.isEmpty { return search.anyRow(in: selected) }
      return search.built.first { $0.link?.isCurrent == true }
    }
  }

  func isSelected(_ row: RowFacts) -> Bool { row.tag.flatMap { setup.selection?.snapshot().contains($0) } ?? false }

  func select(_ tags: [AnyHashable]) {
    setup.selection?.set(tags)
    known = setup.selection?.snapshot().value
  }

  /// Puts the cursor on a row, and selects it alone, or with `extending` all from the anchor to it.
  func choose(_ row: RowFacts, extending: Bool = false) {
    if extending, setup.selection?.allowsMany == true {
      let start: RowID = anchor ?? current?.id ?? row.id
      let first: RowEntry = search { $0.row(near: start)?.entry } ?? row.entry
      select(survey.tags(between: (first, row.entry)))
      picks = .between(first.id, row.id)
      anchor = start
    } else {
      if let tag: AnyHashable = row.tag {
        select([tag])
        picks = .between(row.id, row.id)
      }
      anchor = row.id
    }
    cursor = row.id
  }

  /// Adds a row to the selection, or takes it out.
  func toggle(_ row: RowFacts) {
    guard let selection: ListSelection = setup.selection, let tag: AnyHashable = row.tag else { return }
    let tags: Set<AnyHashable> = selection.get()
    select(tags.contains(tag) ? tags.filter { $0 != tag } : selection.allowsMany ? tags + [tag] : [tag])
    if tags.contains(tag) { picks.remove(row.id) } else { picks.add(row.id) }
    cursor = row.id
    anchor = row.id
  }

  /// Does what Return does on a row. Returns whether there was anything to do.
  @discardableResult
  func open(_ row: RowFacts) -> Bool {
    if let link: RowLink = row.link, !setup.isEditing {
      link.open()
    } else if let press = row.traits.press {
      press()
    } else if let action = setup.menu?.primaryAction, row.tag != nil {
      action(tags(around: row.tag))
    } else if let expansion: Binding<Bool> = row.traits.expansion {
      expansion.wrappedValue.toggle()
    } else {
      return false
    }
    return true
  }

  /// What an action on a row applies to: the selection if the row is in it, and else the row alone.
  func tags(around tag: AnyHashable?) -> Set<AnyHashable> {
    guard let tag, let selection: ListSelection = setup.selection else { return [] }
    return selection.snapshot().contains(tag) ? selection.get() : [tag]
  }

  /// When the app changes the selection, the cursor goes with it.
  func follow(_ selection: AnyHashable?) {
    guard selection != known else { return }
    known = selection
    cursor = nil
    anchor = nil
    picks = RowPicks()
    revealCurrent()
  }

  func revealCurrent() {
    guard let row: RowFacts = current else { return }
    if cursor != row.id { cursor = row.id }
    proxy.reveal(row.id)
  }

  /// Reports rows that are made from data, none of which can be selected.
  func checkTags() {
    guard let selection: ListSelection = setup.selection else { return }
    let isMismatched: Bool? = search { search in
      let rows: [RowFacts] = search.index.builtMembers.filter(\.hasID).compactMap { RowFacts($0, selection: selection) }
        .filter { $0.traits.look.part == nil && $0.traits.isSelectionDisabled != true && $0.link == nil }
      return !rows.isEmpty && search.built.allSatisfy { $0.tag == nil }
    }
    guard isMismatched == true else { return }
    proxy.report(
      "A List's selection is of type \(selection.type), and none of its rows has a tag of that type.",
      hint: "Give the selection the type of the rows' ids, or give each row a tag of the selection's type.")
  }
}
