import Foundation
import TrellisCore

extension ListController {
  /// The pointer, from when it goes down on the list until the next time that it does.
  struct Press {
    enum Gesture {
      case click, swipe, move
    }

    /// The data may change while the pointer is down, so the row is asked afresh each time.
    let row: RowID?
    let start: CGPoint
    var gesture: Gesture = .click
    var isDown: Bool = true
  }

  /// A row that shows its actions.
  struct Swipe: Equatable {
    let row: RowID
    let edge: HorizontalEdge
    /// How far it has been dragged, until it is let go.
    var distance: CGFloat?
  }

  /// Where dragged rows would go.
  struct Drop: Equatable {
    let row: RowID
    let edge: VerticalEdge
  }

  /// Hears where in the list the pointer is while it is down, and `nil` when it comes up.
  func drag(to point: CGPoint?, in size: CGSize) {
    guard let point else { return release(in: size) }
    guard var press: Press = press, press.isDown else {
      press = Press(row: row(at: point)?.id, start: point)
      return
    }
    guard let row: RowFacts = pressedRow else { return }
    let inwards: CGFloat = (point.x - press.start.x) * (setup.direction == .leftToRight ? 1 : -1)
    let (edge, down): (HorizontalEdge, CGFloat) = (inwards > 0 ? .leading : .trailing, point.y - press.start.y)
    if press.gesture == .click, max(abs(inwards), abs(down)) >= 8 {
      if abs(down) >= abs(inwards), row.traits.edits.canMove {
        press.gesture = .move
      } else if abs(down) < abs(inwards), row.hasSwipe(at: edge) || swipe?.row == row.id {
        press.gesture = .swipe
      }
      self.press = press
    }
    switch press.gesture {
    case .click: break
    case .move: aim(row, at: point, in: size)
    case .swipe:
      // Dragging an open row back only closes it.
      let isClosing: Bool = swipe.map { $0.row == row.id && $0.distance == nil && $0.edge != edge } ?? false
      if isClosing { self.press = Press(row: nil, start: point, gesture: .swipe) }
      swipe = row.hasSwipe(at: edge) && !isClosing ? Swipe(row: row.id, edge: edge, distance: abs(inwards)) : nil
    }
  }

  /// Whether a row is being swiped or moved.
  func isDragging() -> Bool { press.map { $0.isDown && $0.gesture != .click } ?? false }

  /// Answers a press and a release, unless they were a drag.
  func click(_ click: Click) {
    guard let press: Press = press.take(), press.gesture == .click else { return }
    // While a row shows its actions, a click only puts them away.
    if let open: Swipe = swipe.take(), search({ $0.isInSight(open.row) }) == true { return }
    guard let id: RowID = press.row else {
      if click.modifiers.isEmpty, setup.selection?.snapshot().isEmpty == false { select([]) }
      cursor = nil
      return
    }
    guard let row: RowFacts = search({ $0.row(id) }) else { return }
    if !isPointing { isPointing = true }
    self.click(click, on: row)
  }

  func click(_ click: Click, on row: RowFacts) {
    if row.tag != nil, click.modifiers.contains(.shift) { return choose(row, extending: true) }
    if row.tag != nil, ticksRows || !click.modifiers.isDisjoint(with: [.control, .command]) { return toggle(row) }
    if isStop(row) { choose(row) } else { checkTags() }
    // The first click of two has opened a link already, and only selected any other row.
    if click.count == (row.link != nil ? 1 : row.tag != nil ? 2 : click.count) { open(row) }
  }

  private var pressedRow: RowFacts? { search { [press] in $0.row(press?.row) } }

  private func release(in size: CGSize) {
    press?.isDown = false
    let drop: Drop? = drop.take()
    guard let row: RowFacts = pressedRow else {
      if swipe?.distance != nil { swipe = nil }
      return
    }
    if let drop, let place: ForEachPlace = search({ $0.row(drop.row)?.traits.edits.place }),
      place.forEach == row.traits.edits.place?.forEach
    {
      move(row, to: place.offset + (drop.edge == .bottom ? 1 : 0))
    }
    guard let open: Swipe = swipe, let distance: CGFloat = open.distance else { return }
    swipe = distance >= 24 && row.hasSwipe(at: open.edge) ? Swipe(row: open.row, edge: open.edge, distance: nil) : nil
    guard swipe != nil, distance > size.width * 0.6, row.traits.actions(at: open.edge)?.allowsFullSwipe != false else {
      return
    }
    let action: (@MainActor () -> Void)? = search { search in
      search.index.members(of: row.item).first { $0.position?.id.member == row.id.member }?
        .dressedPreference(FirstSwipeAction.self)
    }
    action?()
  }

  /// Marks the nearest gap in the row's `ForEach`, and scrolls if the pointer is beyond the list.
  private func aim(_ dragged: RowFacts, at point: CGPoint, in size: CGSize) {
    let forEach: ObjectIdentifier? = dragged.traits.edits.place?.forEach
    let target: (drop: Drop, beyond: RowID?)? = search { search in
      let y: CGFloat = search.index.viewport.minY + min(max(point.y, 0), size.height - 1)
      let rows: [(facts: RowFacts, frame: CGRect)] = search.framedRows.filter {
        $0.facts.traits.edits.place?.forEach == forEach
      }
      guard let (row, frame) = rows.first(where: { $0.frame.maxY > y }) ?? rows.last,
        let offset: Int = row.traits.edits.place?.offset
      else { return nil }
      let isAfter: Bool =
        frame.hasHalves ? y > frame.midY : offset > dragged.traits.edits.place?.offset ?? 0
      let isOutside: Bool = point.y < 0 || point.y >= size.height
      return (
        Drop(row: row.id, edge: isAfter ? .bottom : .top),
        isOutside ? search.next(from: row.entry, forwards: point.y > 0) { _ in true }?.id : nil
      )
    }
    guard let target else { return }
    if drop != target.drop { drop = target.drop }
    if let beyond: RowID = target.beyond { proxy.reveal(beyond) }
  }

  private func row(at point: CGPoint) -> RowFacts? {
    search { [metrics = setup.metrics] search in
      let y: CGFloat = search.index.viewport.minY + point.y
      return search.framedRows.first { row, frame in
        let margins: EdgeInsets = metrics.margins(at: row.place)
        return frame.minY + margins.top <= y && y < frame.maxY - margins.bottom
      }?.facts
    }
  }
}

extension RowSearch {
  var framedRows: [(facts: RowFacts, frame: CGRect)] {
    index.builtMembers.compactMap { member in RowFacts(member, selection: selection).map { ($0, member.frameInWindow) }
    }
  }
}

extension RowFacts {
  /// A row that can be deleted offers that, unless it has actions of its own.
  fileprivate func hasSwipe(at edge: HorizontalEdge) -> Bool {
    traits.actions(at: edge) != nil || edge == .trailing && traits.edits.canDelete
  }
}

extension CGRect {
  /// Whether a pointer can tell a row's upper half from its lower. A terminal knows only which cell it is on.
  var hasHalves: Bool { height > Theme.cellSize.height }
}
