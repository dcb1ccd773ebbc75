import Foundation

/// Gives the wheel and the scrolling keys to a scroll view.
@MainActor
struct ScrollRouter {
  /// Keys go here if the focus is in no scroll view.
  private var lastScrolled: ScrollTarget? = nil

  /// The innermost scroll view under the pointer that can move that way does.
  mutating func turnWheel(at point: CGPoint, by distance: CGSize, in list: DisplayList) {
    let candidates: [ScrollElement] = list.scrollViews(in: CGRect(around: point)).map(\.element).reversed()
    var moved: ScrollElement? = candidates.first { $0.scroll(by: distance) }
    // Most wheels turn only one way.
    if moved == nil, distance.width == 0, candidates.allSatisfy({ $0.axes == .horizontal }) {
      moved = candidates.first { $0.scroll(by: CGSize(width: distance.height, height: 0)) }
    }
    if let moved { lastScrolled = ScrollTarget(element: moved) }
  }

  /// Returns whether the key was for a scroll view.
  func press(_ key: KeyEquivalent, focused: Element?, in list: DisplayList, bounds: CGRect) -> Bool {
    guard key.arrow != nil || [.pageUp, .pageDown, .home, .end].contains(key) else { return false }
    let around: [ScrollElement] = focused?.ancestors.compactMap { $0 as? ScrollElement } ?? []
    let visible: [ScrollElement] = list.scrollViews(in: bounds).map(\.element)
    let candidates: [ScrollElement] = around + visible.filter { $0 === lastScrolled?.element } + visible
    return candidates.contains { $0.press(key) }
  }
}

extension ScrollElement {
  fileprivate func press(_ key: KeyEquivalent) -> Bool {
    guard let geometry = currentGeometry, options.value.isEnabled else { return false }
    let axis: Axis = key.arrow?.axis ?? (geometry.limit.height > 0 ? .vertical : .horizontal)
    guard geometry.limit[axis] > 0 else { return false }
    let line: CGFloat = Theme.cellSize.height
    // A page keeps one line of the last in sight, and in a terminal is a whole number of them.
    let page: CGFloat = max(line, ((geometry.viewport[axis] - line) / line).rounded(.down) * line)
    if key == .home || key == .end {
      scroll(to: ScrollRequest(.edge(axis, isEnd: key == .end)))
    } else {
      _ = scroll(
        by: CGSize(key.arrow.map { $0.sign * line } ?? (key == .pageUp ? -page : page), along: axis, across: 0))
    }
    return true
  }
}

extension DisplayList {
  /// Outermost first.
  func scrollViews(in area: CGRect) -> [(element: ScrollElement, space: DisplaySpace)] {
    var found: [(element: ScrollElement, space: DisplaySpace)] = []
    walk(in: area) { list, space in
      if case .annotated(let annotation, _) = list.content, case .scroll(let target) = annotation.kind,
        let element = target.element
      {
        found.append((element, space))
      }
    }
    return found
  }
}
