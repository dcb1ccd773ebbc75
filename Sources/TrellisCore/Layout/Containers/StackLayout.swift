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

  // The hot methods here use loops: each call of a closure from the standard library checks that it is on the main actor.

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
    func offer(_ length: CGFloat?, to child: Element) -> ChildPlacement {
      child.placement(offering: ProposedViewSize(length, along: axis, across: breadth))
    }
    guard children.count > 1, let length = proposal[axis], length.isFinite else {
      return children.placements(offering: proposal)
    }

    // If an equal share is enough for each, they all get what they want in any order, and need no probing.
    let share: ProposedViewSize = ProposedViewSize(
      (length - gaps) / CGFloat(children.count), along: axis, across: breadth)
    if children.allAreContent(with: share) { return children.placements(offering: share) }

    let order: [Candidate] = candidates(children) { offer($0, to: $1).frame.size[axis] }
    var places: [ChildPlacement] = Array(
      repeating: ChildPlacement(frame: .zero, proposal: .zero), count: children.count)
    var remaining: CGFloat = length - gaps
    var reserved: CGFloat = order.reduce(0) { $0 + $1.minimum }
    var start: Int = 0
    while start < order.count {
      let end: Int = order[start...].firstIndex { $0.priority != order[start].priority } ?? order.count
      reserved = end == order.count ? 0 : order[start..<end].reduce(reserved) { $0 - $1.minimum }
      for position in start..<end {
        let index: Int = order[position].index
        places[index] = offer(max(0, (remaining - reserved) / CGFloat(end - position)), to: children[index])
        remaining -= places[index].frame.size[axis]
      }
      start = end
    }
    return places
  }

  private struct Candidate {
    let index: Int
    let priority: Double
    let minimum: CGFloat
    let flexibility: CGFloat

    func goesBefore(_ other: Candidate) -> Bool {
      if priority != other.priority { return priority > other.priority }
      if flexibility != other.flexibility { return flexibility < other.flexibility }
      return flexibility == .infinity && minimum > other.minimum
    }
  }

  /// The children in the order in which they are sized.
  private func candidates(_ children: [Element], length: (CGFloat, Element) -> CGFloat) -> [Candidate] {
    children.enumerated().map { index, child in
      let minimum: CGFloat = length(0, child)
      return Candidate(
        index: index, priority: child.priority, minimum: minimum, flexibility: length(.infinity, child) - minimum)
    }
    .sorted { $0.goesBefore($1) }
  }
}

@MainActor
extension [Element] {
  fileprivate func placements(offering proposal: ProposedViewSize) -> [ChildPlacement] {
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
