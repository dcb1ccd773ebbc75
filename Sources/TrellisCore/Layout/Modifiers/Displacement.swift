import Foundation

extension View {
  /// Shows the view moved by some distance. Layout goes on as if it had not been.
  nonisolated public func offset(_ offset: CGSize) -> some View {
    modifier(OffsetLayout(offset: CGPoint(x: offset.width, y: offset.height)))
  }

  /// Shows the view moved by some distance. Layout goes on as if it had not been.
  nonisolated public func offset(x: CGFloat = 0, y: CGFloat = 0) -> some View {
    offset(CGSize(width: x, height: y))
  }

  /// Takes all the space that is offered, and puts the view's centre at a point in it.
  nonisolated public func position(_ position: CGPoint) -> some View {
    modifier(PositionLayout(centre: position))
  }

  /// Takes all the space that is offered, and puts the view's centre at a point in it.
  nonisolated public func position(x: CGFloat = 0, y: CGFloat = 0) -> some View {
    position(CGPoint(x: x, y: y))
  }
}

private struct OffsetLayout: Equatable {
  let offset: CGPoint
}

extension OffsetLayout: UnaryLayout {
  static var movesGuides: Bool { false }

  func size(for proposal: ProposedViewSize, child: Element) -> CGSize { child.size(for: proposal) }
  func ampleWidth(of child: Element) -> CGFloat? { child.ampleWidth }

  func place(_ child: Element, in size: CGSize, proposal: ProposedViewSize) -> ChildPlacement {
    ChildPlacement(frame: CGRect(origin: offset, size: size), proposal: proposal)
  }
}

private struct PositionLayout: Equatable {
  let centre: CGPoint
}

extension PositionLayout: UnaryLayout {
  func size(for proposal: ProposedViewSize, child: Element) -> CGSize {
    if let width = proposal.width, let height = proposal.height { return CGSize(width: width, height: height) }
    return proposal.replacingUnspecifiedDimensions(by: child.size(for: proposal))
  }

  func place(_ child: Element, in size: CGSize, proposal: ProposedViewSize) -> ChildPlacement {
    var placement: ChildPlacement = child.placement(offering: ProposedViewSize(size))
    placement.frame.origin = CGPoint(x: centre.x - placement.frame.width / 2, y: centre.y - placement.frame.height / 2)
    return placement
  }

  func spacing(of child: Element) -> Spacing { .standard }
}
