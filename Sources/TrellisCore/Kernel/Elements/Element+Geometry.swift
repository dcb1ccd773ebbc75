import Foundation

// Where an element is, found by asking up the tree. Only the elements that are asked, and their ancestors, get the
// attributes. No size may depend on these, since every place depends on sizes.

extension Element {
  /// What the element was finally offered, or `nil` if it is not shown.
  private var finalProposal: ProposedViewSize? {
    guard let parent else { return ProposedViewSize(instance.services.windowSize.value) }
    return remembered(.placedProposal) { [self] in
      parent.finalProposal.flatMap { parent.placement(of: self, proposal: $0) }.map {
        ProposalKey($0.proposal).proposal
      }
    }
  }

  package var isPlaced: Bool { finalProposal != nil }
  package var placedProposal: ProposedViewSize { finalProposal ?? .zero }
  package var placedSize: CGSize { size(for: placedProposal) }
  package var frameInWindow: CGRect { CGRect(origin: originInWindow, size: placedSize) }

  var originInWindow: CGPoint {
    guard let parent else { return .zero }
    return remembered(.origin) { [self] in
      parent.originInWindow.moved(
        by: parent.placement(of: self, proposal: parent.placedProposal)?.frame.origin ?? .zero)
    }
  }

  /// Where the element is in an ancestor, without depending on where that one is.
  package func origin(in ancestor: Element) -> CGPoint {
    guard let parent, self !== ancestor else { return .zero }
    let place: ChildPlacement? = parent.placement(of: self, proposal: parent.placedProposal)
    return parent.origin(in: ancestor).moved(by: place?.frame.origin ?? .zero)
  }

  /// From the parent outwards.
  package var ancestors: some Sequence<Element> { sequence(first: self, next: \.parent).dropFirst() }

  /// The part of the window that scroll views leave visible to the element, in the element's own coordinates.
  var visibleRect: CGRect { windowPart(\.clipInWindow) }

  /// The same, without what lies in the scroll views' margins or beyond their frames.
  var unobscuredRect: CGRect { windowPart(\.spaceInWindow) }

  private func windowPart(_ limit: (any Viewport) -> CGRect?) -> CGRect {
    let window: CGRect = CGRect(origin: .zero, size: instance.services.windowSize.value)
    let part: CGRect = enclosing((any Viewport).self).reduce(window) { limit($1)?.clipped(to: $0) ?? $0 }
    return part.moved(by: originInWindow.negated)
  }
}

private enum UnplacedKey: SurroundingsKey {
  typealias Value = Void

  static let followsSubviews: Bool = false
}

extension ViewContext {
  /// Whether some ancestor measures views that it does not show.
  var mayBeUnplaced: Bool {
    get { surroundings[UnplacedKey.self] != nil }
    set { surroundings[UnplacedKey.self] = newValue ? () : nil }
  }
}
