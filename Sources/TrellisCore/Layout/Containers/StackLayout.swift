import Foundation

/// Arranges children in a line.
///
/// Gaps come off the proposed length first. Then, priority by priority from the highest, and within a priority from
/// the least flexible child, each is offered an equal share of what is left, less the minimum lengths of lower
/// priorities. What a child takes is final, even if the stack then overflows.
struct StackLayout: Equatable {
  let axis: Axis
  let alignment: AlignmentKey
  let spacing: CGFloat?

  /// For several views where one is expected.
  static let implicit: StackLayout = StackLayout(
    axis: .vertical, alignment: HorizontalAlignment.center.key, spacing: nil)
}

@MainActor
extension StackLayout: ContainerLayout {
  var stackAxis: Axis? { axis }
  var containsChildren: Bool { spacing ?? 0 >= 0 && alignment.fraction != nil }

  func size(for proposal: ProposedViewSize, children: [Element], theme: Theme) -> CGSize {
    var length: CGFloat = 0
    forEachGap(between: children, theme: theme) { _, gap in length += gap }
    let places: [ChildPlacement] = sizeChildren(children, proposal: proposal, gaps: length)
    for place in places { length += place.frame.size[axis] }
    return CGSize(length < 0 ? 0 : length, along: axis, across: alignment.length(of: children, at: places))
  }

  func place(_ children: [Element], in size: CGSize, proposal: ProposedViewSize, theme: Theme) -> [ChildPlacement] {
    let breadth: CGFloat = size[axis.other]
    // A lone child has no others to stretch to. Offered its ideal size, a stack in it would share that out anew.
    let proposal: ProposedViewSize = ProposedViewSize(
      proposal[axis], along: axis, across: proposal[axis.other] ?? (children.count > 1 ? breadth : nil))
    var gaps: CGFloat = 0
    if proposal[axis] != nil { forEachGap(between: children, theme: theme) { _, gap in gaps += gap } }
    var places: [ChildPlacement] = sizeChildren(children, proposal: proposal, gaps: gaps)
    alignment.align(children, at: &places, within: breadth, deciding: children.indices)
    var position: CGFloat = 0
    forEachGap(between: children, theme: theme) { index, gap in
      places[index].frame.origin[axis] = position + gap
      position += gap + places[index].frame.size[axis]
    }
    return places
  }

  func spacing(of children: [Element]) -> Spacing {
    var spacing: Spacing = Spacing(.space)
    for child in children { spacing = spacing.union(child.spacing) }
    guard let first = children.first?.spacing, let last = children.last?.spacing else { return spacing }
    switch axis {
    case .horizontal: (spacing.leading, spacing.trailing) = (first.leading, last.trailing)
    case .vertical: (spacing.top, spacing.bottom) = (first.top, last.bottom)
    }
    return spacing
  }

  func ampleWidth(of children: [Element], widest: CGFloat, theme: Theme) -> CGFloat? {
    guard axis == .horizontal else { return alignment.fraction == nil ? nil : widest }
    // Then even an equal share is ample for each.
    var width: CGFloat = widest * CGFloat(children.count)
    forEachGap(between: children, theme: theme) { _, gap in width += max(0, gap) }
    return width
  }

  /// Visits the gap before each child, which for the first is zero.
  private func forEachGap(between children: [Element], theme: Theme, _ visit: (Int, CGFloat) -> Void) {
    var previous: Spacing = Spacing(.space)
    for index in children.indices {
      let next: Spacing = spacing == nil && children.count > 1 ? children[index].spacing : previous
      visit(index, index == 0 ? 0 : spacing ?? previous.distance(to: next, along: axis, theme: theme))
      previous = next
    }
  }

  /// Returns each child's proposal and size, not yet moved into place.
  private func sizeChildren(_ children: [Element], proposal: ProposedViewSize, gaps: CGFloat) -> [ChildPlacement] {
    let breadth: CGFloat? = proposal[axis.other]
    guard children.count > 1, let length = proposal[axis], length.isFinite else {
      return children.placements(offering: proposal)
    }

    // With nothing to share, as when a window asks for its least size, the order cannot matter.
    if length <= gaps { return children.placements(offering: ProposedViewSize(0, along: axis, across: breadth)) }

    // If an equal share is enough for each, they all get what they want in any order, and need no probing.
    let share: ProposedViewSize = ProposedViewSize(
      (length - gaps) / CGFloat(children.count), along: axis, across: breadth)
    if children.allAreContent(with: share) { return children.placements(offering: share) }

    var places: [ChildPlacement] = Array(
      repeating: ChildPlacement(frame: .zero, proposal: .zero), count: children.count)
    var order: [Candidate] = Candidate.byPriority(children)
    var remaining: CGFloat = length - gaps
    var start: Int = 0
    while start < order.count {
      var end: Int = start + 1
      while end < order.count, order[end].priority == order[start].priority { end += 1 }
      var reserved: CGFloat = 0
      for position in end..<order.count { reserved += minimum(of: &order[position], across: breadth) }
      sort(&order, in: start..<end, share: (remaining - reserved) / CGFloat(end - start), across: breadth)
      for position in start..<end {
        let offer: CGFloat = max(0, (remaining - reserved) / CGFloat(end - position))
        let place: ChildPlacement = order[position].child.placement(
          offering: ProposedViewSize(offer, along: axis, across: breadth))
        places[order[position].index] = place
        remaining -= place.frame.size[axis]
      }
      start = end
    }
    return places
  }

  /// Puts children of one priority in the order in which they are sized. Each probe of a child may lay out all that is
  /// inside it, so there are none where the order cannot matter.
  private func sort(_ order: inout [Candidate], in group: Range<Int>, share: CGFloat, across breadth: CGFloat?) {
    guard group.count > 1 else { return }
    if axis == .horizontal {
      let offer: ProposedViewSize = ProposedViewSize(width: share, height: breadth)
      var wanting: [Int] = []
      for position in group where order[position].child.simplified(offer) == offer { wanting.append(position) }
      if wanting.isEmpty { return }
      if wanting.count == 1, length(of: order[wanting[0]].child, offered: .infinity, across: breadth) == .infinity {
        return order.swapAt(wanting[0], group.upperBound - 1)
      }
    }
    for position in group {
      let minimum: CGFloat = minimum(of: &order[position], across: breadth)
      order[position].flexibility = length(of: order[position].child, offered: .infinity, across: breadth) - minimum
    }
    order[group].sort(by: Candidate.isLessFlexible)
  }

  private func minimum(of candidate: inout Candidate, across breadth: CGFloat?) -> CGFloat {
    let minimum: CGFloat = candidate.minimum ?? length(of: candidate.child, offered: 0, across: breadth)
    candidate.minimum = minimum
    return minimum
  }

  private func length(of child: Element, offered: CGFloat, across breadth: CGFloat?) -> CGFloat {
    child.size(for: ProposedViewSize(offered, along: axis, across: breadth))[axis]
  }
}

/// A child of a stack that has yet to be sized.
private struct Candidate {
  let child: Element
  let index: Int
  let priority: Double
  var minimum: CGFloat? = nil
  var flexibility: CGFloat = 0

  @MainActor
  static func byPriority(_ children: [Element]) -> [Candidate] {
    var order: [Candidate] = []
    order.reserveCapacity(children.count)
    for index in children.indices {
      order.append(Candidate(child: children[index], index: index, priority: children[index].priority))
    }
    order.sort(by: hasHigherPriority)
    return order
  }

  private static func hasHigherPriority(_ first: Candidate, _ second: Candidate) -> Bool {
    first.priority > second.priority
  }

  static func isLessFlexible(_ first: Candidate, _ second: Candidate) -> Bool {
    if first.flexibility != second.flexibility { return first.flexibility < second.flexibility }
    return first.flexibility == .infinity && first.minimum ?? 0 > second.minimum ?? 0
  }
}

@MainActor
extension [Element] {
  func placements(offering proposal: ProposedViewSize) -> [ChildPlacement] {
    var places: [ChildPlacement] = []
    places.reserveCapacity(count)
    for child in self { places.append(child.placement(offering: proposal)) }
    return places
  }

  fileprivate func allAreContent(with proposal: ProposedViewSize) -> Bool {
    for child in self {
      guard let size = child.naturalSize, proposal.hasRoom(for: size) else { return false }
    }
    return true
  }
}
