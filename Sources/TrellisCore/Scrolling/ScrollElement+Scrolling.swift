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
  }

  let destination: Destination
  /// The point of the destination that should meet the same point of the viewport, or `nil` to move least.
  var anchor: UnitPoint? = nil
  fileprivate var attempts: Int = 0

  init(_ destination: Destination, anchor: UnitPoint? = nil) {
    self.destination = destination
    self.anchor = anchor
  }
}

extension ScrollElement {
  private static let attemptLimit: Int = 16

  var currentGeometry: ScrollGeometry? { query { [self] in geometry(for: placedProposal) } }

  /// Scrolls as the user asks, in the window's directions. Returns whether anything moved.
  func scroll(by distance: CGSize) -> Bool {
    guard let geometry = currentGeometry, options.value.isEnabled else { return false }
    let sign: CGFloat = direction.value == .rightToLeft ? -1 : 1
    let new: CGPoint = geometry.clamped(
      geometry.offset.moved(by: CGPoint(x: distance.width * sign, y: distance.height)))
    guard new != geometry.offset, !distance.width.isNaN, !distance.height.isNaN else { return false }
    request = nil
    offset.value = new
    // Content that is only estimated may turn out longer, and a turn that reached the end should stay there.
    for axis in Axis.allCases where abs(distance[axis]) > geometry.viewport[axis] {
      if new[axis] == 0 || new[axis] == geometry.limit[axis] {
        scroll(to: ScrollRequest(.edge(axis, isEnd: new[axis] > 0)))
      }
    }
    return true
  }

  /// Keeps the picture still while lazy content moves within itself.
  func compensate(for shift: CGFloat, along axis: Axis) {
    var new: CGPoint = offset.value ?? currentGeometry?.offset ?? .zero
    new[axis] += shift
    compensation[axis] += shift
    offset.value = new
  }

  func scroll(to request: ScrollRequest) {
    if exchange(&self.request, with: request) == nil { scheduleRequest() }
  }

  private func scheduleRequest() {
    instance.services.adjustments.add(.scrollRequest) { [self] in
      guard var request = self.request.take(), request.attempts < Self.attemptLimit,
        let step = query({ [self, request] in self.step(towards: request) }) ?? nil
      else { return }
      step.prepare?()
      offset.value = step.offset
      request.attempts += 1
      if step.prepare != nil || step.isMove { scroll(to: request) }
    }
  }

  private func step(towards request: ScrollRequest) -> (offset: CGPoint, isMove: Bool, prepare: (() -> Void)?)? {
    let geometry: ScrollGeometry = geometry(for: placedProposal)
    var new: CGPoint = geometry.offset
    let found: Found?
    switch request.destination {
    case .edge(let axis, let isEnd):
      new[axis] = isEnd ? geometry.limit[axis] : 0
      return (new, new != geometry.offset, nil)
    case .element(let element): found = element.subgraph.isAlive ? Found(frame: element.frameInWindow) : nil
    case .search(let search): found = search()
    case .id(let id): found = content.find(id)
    }
    guard let found else { return nil }
    let frame: CGRect = contentRect(found.frame)
    for axis in Axis.allCases {
      let (start, excess): (CGFloat, CGFloat) = (frame.origin[axis], frame.size[axis] - geometry.viewport[axis])
      new[axis] = request.anchor.map { start + excess * $0[axis] } ?? min(max(new[axis], start + excess), start)
    }
    new = geometry.clamped(new)
    return (new, abs(new.x - geometry.offset.x) + abs(new.y - geometry.offset.y) > 0.001, found.prepare)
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
      let isRow: Bool = (child as? RowElement)?.hasID(id) == true
      return isRow ? Found(frame: child.frameInWindow) : found
    }
    return (self as? LazyElement)?.findUnbuilt(id)
  }

  /// Scrolls each enclosing scroll view as little as will show this element.
  func reveal() {
    for case let scrollView as ScrollElement in ancestors { scrollView.scroll(to: ScrollRequest(.element(self))) }
  }
}
