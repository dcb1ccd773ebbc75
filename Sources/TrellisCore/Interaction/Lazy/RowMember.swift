import Foundation
import TrellisGraph

/// Where a member of a `RowStack` is among the others.
package struct RowPlace: Equatable {
  /// Whether it starts and ends the header, the content or the footer of its section.
  package var isFirst: Bool = false
  package var isLast: Bool = false
  package var startsSection: Bool = false
  /// Whether it starts and ends the whole stack.
  package var isTop: Bool = false
  package var isBottom: Bool = false

  package init(isFirst: Bool = false, isLast: Bool = false) {
    self.isFirst = isFirst
    self.isLast = isLast
  }
}

/// A member of a `RowStack` that is built. All but `query` read attributes, so call them from a rule.
@MainActor
package struct RowMember: Equatable {
  let element: RowElement

  package func tag<Value: Hashable>(as type: Value.Type) -> Value? { element.tag(as: type) }
  package func layoutValue<Key: LayoutValueKey>(_ key: Key.Type) -> Key.Value? { element.layoutValue(key) }
  package func preference<Key: PreferenceKey>(_ key: Key.Type) -> Key.Value {
    element.remembered(.other(ObjectIdentifier(key))) { [member = element.member] in
      member.preference(key) ?? Key.defaultValue
    }
  }

  /// The preference as the member passes it up together with its modifier.
  package func dressedPreference<Key: PreferenceKey>(_ key: Key.Type) -> Key.Value {
    element.preference(key) ?? Key.defaultValue
  }

  /// Whether a child of the modifier's container is the member itself.
  package func isShown(as child: Element) -> Bool { child === element.member }

  /// Whether it comes from a `ForEach`, or has an id.
  package var hasID: Bool { element.memberID != nil }
  package var frameInWindow: CGRect { element.frameInWindow }

  /// `nil` only for a member that is about to go.
  package var position: (item: Int, id: RowID, place: RowPlace)? {
    guard let items: LazyItems = element.parent?.capability(LazyElement.self)?.items.value else { return nil }
    for row: Row in sequence(first: element.row, next: \.outer) {
      guard let item: Int = items.index(of: row, in: row.rows) else { continue }
      let members: [Element] = row.list.elements
      guard let member: Int = members.firstIndex(of: element) else { return nil }
      let number: Int = items.blockIndex(of: item)
      let block: LazyItems.Block = items.blocks[number]
      var place: RowPlace = RowPlace(
        isFirst: item == block.items.lowerBound && member == 0,
        isLast: item == block.items.upperBound - 1 && member == members.count - 1)
      place.isTop = place.isFirst && number == 0
      place.isBottom = place.isLast && number == items.blocks.count - 1
      place.startsSection = place.isTop || place.isFirst && items.blocks[number - 1].section != block.section
      let id: RowID = RowID(
        rows: ObjectIdentifier(row.rows), id: row.rows.id(at: row.index), member: member, hint: row.index, row: row,
        nesting: nesting(in: row))
      return (item, id, place)
    }
    return nil
  }

  private func nesting(in item: Row) -> RowID.Nesting? {
    let inner: [Row] = sequence(first: element.row, next: \.outer).prefix { $0 !== item }.filter { !$0.rows.isDeferral }
    guard let member: Int = inner.first?.list.elements.firstIndex(of: element) else { return nil }
    return RowID.Nesting(ids: inner.map { $0.rows.id(at: $0.index) }, member: member)
  }

  /// Reads from the member at any time, or returns `nil` if it has gone.
  package func query<Value>(_ body: @escaping (RowMember) -> Value?) -> Value? { element.query { body(self) } ?? nil }
}

extension Element {
  /// Which item of its list the element is in, and how many there are, built or not. Call it from a rule.
  package var placeInRows: (item: Int, count: Int)? {
    guard let row: RowElement = nearest(RowElement.self), let item: Int = RowMember(element: row).position?.item else {
      return nil
    }
    return row.parent?.capability(LazyElement.self).map { (item, $0.items.value.count) }
  }
}

/// A member with its `RowStack`'s modifier around it.
final class RowElement: ForwardingElement, WholeRow {
  let member: Element
  fileprivate unowned let row: Row
  private var children: Children!

  init<Dress: ViewModifier>(_ member: Element, in context: ViewContext, dress: @escaping (RowMember) -> Dress) {
    guard let row: Row = context.membership.lazyRow else {
      preconditionFailure("A lazy container's members are all in rows.")
    }
    self.member = member
    self.row = row
    super.init(in: context)
    var inner: ViewContext = context.forChildren(of: self)
    guard !row.isTemporary else {
      children = Children(inner.member(member), in: subgraph)
      return
    }
    // The modifier's state is not worth keeping for every row that was ever in sight.
    inner.row.vault = nil
    let modifier: Attribute<Dress> = subgraph.rule { [self] in dress(RowMember(element: self)) }
    let list: ViewList = ModifierRecipe<Dress>.shared.makeList(Field(modifier), inner) { $0.member(member) }
    children = Children(list, in: subgraph)
  }

  override var content: Element { children.elements[0] }
  override var wrappedMember: Element? { member }

  override func layoutValue<Key: LayoutValueKey>(_ key: Key.Type) -> Key.Value? { member.layoutValue(key) }

  override func answer<Capability>(_ request: CapabilityRequest<Capability>) -> Capability? {
    request.offer(self as any WholeRow) ?? request.offer(self)
  }

  func hasID(_ id: AnyHashable) -> Bool {
    sequence(first: member, next: \.forwardedContent).contains {
      $0.memberID?.values.contains(id) == true
    }
  }
}
