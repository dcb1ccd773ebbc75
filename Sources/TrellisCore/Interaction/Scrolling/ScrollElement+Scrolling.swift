import Foundation

/// Somewhere to scroll to. In lazy content its place is only an estimate until the rows around it are built, so it is
/// worked out again after each layout, until the answer stays the same.
struct ScrollRequest {
  enum Destination {
    case id(AnyHashable)
    case element(Element)
    /// Whatever a search finds. It runs in a rule.
    case search(@MainActor () -> Found?)
    /// The start or the end of the content on one axis.
    case edge(Axis, isEnd: Bool)
    /// `nil` leaves an axis as it is.
    case offset(x: CGFloat?, y: CGFloat?)
  }

  let destination: Destination
  /// The point of the destination that should meet the same point of the viewport, or `nil` to move least.
  var anchor: UnitPoint? = nil
  /// Whether an animated change makes the content glide there.
  var mayAnimate: Bool
  fileprivate var attempts: Int = 0

  init(_ destination: Destination, anchor: UnitPoint? = nil, mayAnimate: Bool = false) {
    self.mayAnimate = mayAnimate
    self.destination = destination
    self.anchor = anchor
  }
}

extension ScrollElement {
  private static let attemptLimit: Int = 16

  var currentMetrics: ScrollMetrics? { query { [self] in metrics(for: placedProposal) } }

  /// Converts a distance in the window's directions to a change of the offset.
  func way(_ distance: CGSize) -> CGPoint {
    CGPoint(x: direction.value == .rightToLeft ? -distance.width : distance.width, y: distance.height)
  }

  func canScroll(by distance: CGSize) -> Bool {
    guard let metrics = currentMetrics, options.value.isEnabled, !distance.width.isNaN, !distance.height.isNaN else {
      return false
    }
    return metrics.clamped(metrics.offset.moved(by: way(distance))) != metrics.offset
  }

  /// Scrolls as the user asks, in the window's directions. Returns whether anything moved.
  ///
  /// - Parameter isHeld: Whether a release will follow. If not, the scroll ends with a pause.
  func follow(_ distance: CGSize, isHeld: Bool = false) -> Bool {
    guard canScroll(by: distance), let metrics = currentMetrics else { return false }
    let new: CGPoint = metrics.clamped(metrics.offset.moved(by: way(distance)))
    (options.value.hasBehavior ? ensuredTravel : travel)?.noteMove(from: metrics.offset, to: new, isHeld: isHeld)
    request = nil
    scrollCount += 1
    offset.value = new
    // Content that is only estimated may turn out longer, and a turn that reached the end should stay there.
    for axis in Axis.allCases where abs(distance[axis]) > metrics.viewport[axis] {
      if new[axis] == 0 || new[axis] == metrics.limit[axis] {
        keep(at: ScrollRequest(.edge(axis, isEnd: new[axis] > 0)))
      }
    }
    return true
  }

  /// Keeps the picture still while lazy content moves within itself.
  func compensate(for shift: CGFloat, along axis: Axis) {
    var new: CGPoint = offset.value ?? currentMetrics?.offset ?? .zero
    new[axis] += shift
    compensation[axis] += shift
    travel?.shift(by: CGPoint(shift, along: axis, across: 0))
    offset.value = new
  }

  func scroll(to request: ScrollRequest) {
    scrollCount += 1
    keep(at: request)
  }

  /// The same, for a move that does not count as a scroll of its own.
  func keep(at request: ScrollRequest) {
    if exchange(&self.request, with: request) == nil { scheduleRequest() }
  }

  private func scheduleRequest() {
    instance.services.adjustments.add(.scrollRequest) { [self] in
      guard var request = self.request.take(), request.attempts < Self.attemptLimit, let step = step(towards: request)
      else { return }
      let isMove: Bool = step.prepare != nil || step.from.distance(from: step.to) > 0.001
      let transaction: Transaction? = exchange(&request.mayAnimate, with: false) ? transaction : nil
      if isMove, let transaction, transaction.animation != nil {
        return ensuredTravel.animate(from: step.from, to: step.to, for: request, in: transaction)
      }
      // Showing what is in sight already is no reason to stop.
      if isMove || request.anchor != nil { travel?.noteJump(by: step.from.vector(to: step.to)) }
      step.prepare?()
      offset.value = step.to
      request.attempts += 1
      if isMove { keep(at: request) }
    }
  }

  /// Where a request leads, as far as is known now.
  func step(towards request: ScrollRequest) -> (from: CGPoint, to: CGPoint, prepare: (() -> Void)?)? {
    query { [self] in
      let metrics: ScrollMetrics = metrics(for: placedProposal)
      var new: CGPoint = metrics.offset
      var found: Found? = nil
      switch request.destination {
      case .edge(let axis, let isEnd):
        new[axis] = isEnd ? metrics.limit[axis] : 0
        return (metrics.offset, new, nil)
      case .offset(let x, let y): return (metrics.offset, metrics.clamped(CGPoint(x: x ?? new.x, y: y ?? new.y)), nil)
      case .element(let element): if element.subgraph.isAlive { found = Found(frame: element.frameInWindow) }
      case .search(let search): found = search()
      case .id(let id): found = content.find(id)
      }
      guard let found else { return nil }
      let frame: CGRect = contentRect(found.frame)
      for axis in Axis.allCases {
        let (start, excess): (CGFloat, CGFloat) = (frame.origin[axis], frame.size[axis] - metrics.viewport[axis])
        new[axis] = request.anchor.map { start + excess * $0[axis] } ?? min(max(new[axis], start + excess), start)
        guard request.anchor == nil, new[axis] != metrics.offset[axis], let stops = stops(along: axis) else { continue }
        // Content that snaps goes on to the first stop that shows as much.
        let sign: CGFloat = new[axis] > metrics.offset[axis] ? 1 : -1
        let stop: CGFloat = stops.next(from: new[axis] - sign, sign: sign)
        if stop >= start + excess - 0.5, stop <= start + 0.5 { new[axis] = stop }
      }
      return (metrics.offset, metrics.clamped(new), found.prepare)
    } ?? nil
  }

  /// Converts from the window's coordinates to those in which the offset is measured.
  func contentRect(_ frame: CGRect) -> CGRect {
    let inside: CGRect = content.frameInWindow
    let place: ChildPlacement = ChildPlacement(frame: frame.moved(by: inside.origin.negated), proposal: .zero)
    return direction.value.apply(to: place, width: inside.width).frame
  }
}

/// Where something with an id is.
struct Found {
  /// In the window.
  var frame: CGRect
  /// For a lazy row whose frame is an estimate: has it built there.
  var prepare: (() -> Void)? = nil
}

extension Element {
  /// Searches the elements inside this one. The members of one row count as one.
  func find(_ id: AnyHashable) -> Found? {
    let children: [Element] = subelements
    let frames: [CGRect] = children.filter { $0.memberID?.values.contains(id) == true }.map(\.frameInWindow)
    if let first = frames.first { return Found(frame: frames.reduce(first) { $0.union($1) }) }
    for child in children {
      guard let found = child.find(id) else { continue }
      // An id on the whole of a list's row stands for the row, margins and all.
      let isRow: Bool = child.capability((any WholeRow).self)?.hasID(id) == true
      return isRow ? Found(frame: child.frameInWindow) : found
    }
    return capability((any LazyContent).self)?.findUnbuilt(id)
  }

  /// Scrolls each enclosing scroll view as little as will show this element.
  package func reveal() {
    for scrollView in enclosing(ScrollElement.self) { scrollView.scroll(to: ScrollRequest(.element(self))) }
  }
}
