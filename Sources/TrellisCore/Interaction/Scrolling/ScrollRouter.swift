import Foundation

/// Gives the wheel and the scrolling keys to a scroll view.
@MainActor
struct ScrollRouter {
  /// Keys go here if the focus is in no scroll view.
  private var lastScrolled: ScrollLink? = nil
  /// Whether the last notch or flick has been answered whole, so that its parts are for no one.
  private var isAnswered: Bool = false

  /// A notch of a wheel, all at once.
  mutating func turnWheel(at point: CGPoint, by distance: CGSize, in list: DisplayList) {
    guard list.editor(at: point)?.scroll(by: distance) != true else { return }
    offer(distance, at: point, in: list) {
      $0.options.value.hasBehavior ? $0.ensuredTravel.step(by: $1) : $0.follow($1)
    }
  }

  mutating func scroll(at point: CGPoint, by distance: CGSize, _ stage: ScrollStage, in list: DisplayList) {
    var isAnswered: Bool = stage == .coast && self.isAnswered
    defer { self.isAnswered = isAnswered }
    switch stage {
    case .notch:
      offer(distance, at: point, in: list) { view, way in
        guard view.options.value.hasBehavior else { return view.canScroll(by: way) }
        // Only by trying does an editor tell whether it can scroll.
        let nudge: CGSize = CGSize(width: 0, height: min(max(distance.height, -1), 1))
        if list.editor(at: point)?.scroll(by: nudge) == true { return true }
        isAnswered = view.ensuredTravel.step(by: way)
        return isAnswered
      }
    case .touch, .coast:
      guard !isAnswered, list.editor(at: point)?.scroll(by: distance) != true else { return }
      offer(distance, at: point, in: list) { (stage == .touch || !$0.options.value.hasBehavior) && $0.follow($1) }
    case .lift:
      guard let view = lastScrolled?.element, view.subgraph.isAlive, view.options.value.hasBehavior else { return }
      let isTurned: Bool = view.axes == .horizontal && abs(distance.height) > abs(distance.width)
      isAnswered = view.ensuredTravel.isFollowing
      view.travel?.release(velocity: view.way(isTurned ? CGSize(width: distance.height, height: 0) : distance))
    }
  }

  /// The innermost scroll view under the pointer that can move that way does.
  private mutating func offer(
    _ distance: CGSize, at point: CGPoint, in list: DisplayList, take: (ScrollElement, CGSize) -> Bool
  ) {
    let candidates: [ScrollElement] = list.scrollViews(in: CGRect(around: point)).map(\.element).reversed()
    // Fingers never move quite straight, and what they mean is the way that they move most.
    let axis: Axis.Set = distance.longerAxis.asSet
    let across: [ScrollElement] = candidates.filter { !$0.axes.contains(axis) && !$0.options.value.hasBehavior }
    var moved: ScrollElement? = (candidates.filter { $0.axes.contains(axis) } + across).first { take($0, distance) }
    // Most wheels turn only one way.
    if moved == nil, distance.width == 0, candidates.allSatisfy({ $0.axes == .horizontal }) {
      moved = candidates.first { take($0, CGSize(width: distance.height, height: 0)) }
    }
    if let moved { lastScrolled = ScrollLink(element: moved) }
  }

  /// Returns whether the key was for a scroll view.
  func press(_ key: KeyEquivalent, focused: Element?, in list: DisplayList, bounds: CGRect) -> Bool {
    guard key.arrow != nil || [.pageUp, .pageDown, .home, .end].contains(key) else { return false }
    let around: [ScrollElement] = focused.map { Array($0.enclosing(ScrollElement.self)) } ?? []
    let visible: [ScrollElement] = list.scrollViews(in: bounds).map(\.element)
    let candidates: [ScrollElement] = around + visible.filter { $0 === lastScrolled?.element } + visible
    return candidates.contains { $0.press(key) }
  }
}

extension ScrollElement {
  fileprivate func press(_ key: KeyEquivalent) -> Bool {
    guard let metrics = currentMetrics, options.value.isEnabled else { return false }
    let axis: Axis = key.arrow?.axis ?? (metrics.limit.height > 0 ? .vertical : .horizontal)
    guard metrics.limit[axis] > 0 else { return false }
    let line: CGFloat = Theme.cellSize.height
    // A page keeps one line of the last in sight, and in a terminal is a whole number of them.
    let page: CGFloat = max(line, ((metrics.viewport[axis] - line) / line).rounded(.down) * line)
    if key == .home || key == .end {
      scroll(to: ScrollRequest(.edge(axis, isEnd: key == .end)))
    } else {
      let distance: CGSize = CGSize(
        key.arrow.map { $0.sign * line } ?? (key == .pageUp ? -page : page), along: axis, across: 0)
      _ = options.value.hasBehavior ? ensuredTravel.step(by: distance, isPage: key.arrow == nil) : follow(distance)
    }
    return true
  }
}

extension DisplayList {
  /// Outermost first.
  func scrollViews(in area: CGRect) -> [(element: ScrollElement, space: DisplaySpace)] {
    var found: [(element: ScrollElement, space: DisplaySpace)] = []
    walk(in: area) { list, space in
      if let target = list.mark(ScrollArea.self), let element = target.scrollView,
        space.frame(of: target.frame).touches(area)
      {
        found.append((element, space))
      }
    }
    return found
  }
}
