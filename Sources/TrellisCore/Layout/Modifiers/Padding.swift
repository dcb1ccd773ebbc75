import Foundation

extension View {
  /// Adds space around the view.
  nonisolated public func padding(_ insets: EdgeInsets) -> some View {
    modifier(PaddingLayout(edges: .all, insets: insets))
  }

  /// Adds space at some edges of the view. With no `length`, the amount suits the host.
  nonisolated public func padding(_ edges: Edge.Set = .all, _ length: CGFloat? = nil) -> some View {
    modifier(PaddingLayout(edges: edges, insets: length.map { EdgeInsets($0, on: edges) }))
  }

  /// Adds the same space at every edge of the view.
  nonisolated public func padding(_ length: CGFloat) -> some View {
    padding(.all, length)
  }
}

private struct PaddingLayout: Equatable {
  let edges: Edge.Set
  /// `nil` for the theme's.
  let insets: EdgeInsets?
}

@MainActor
extension PaddingLayout: UnaryLayout {
  var containsChild: Bool { insets.map { min($0.top, $0.leading, $0.bottom, $0.trailing) >= 0 } ?? true }

  func size(for proposal: ProposedViewSize, child: Element) -> CGSize {
    let insets: EdgeInsets = insets(of: child)
    let size: CGSize = child.size(for: inset(proposal, by: insets))
    // Negative padding may use up the child, but no more.
    return CGSize(
      width: max(size.width + insets.leading + insets.trailing, 0),
      height: max(size.height + insets.top + insets.bottom, 0))
  }

  func place(_ child: Element, in size: CGSize, proposal: ProposedViewSize) -> ChildPlacement {
    let insets: EdgeInsets = insets(of: child)
    var placement: ChildPlacement = child.placement(offering: inset(proposal, by: insets))
    placement.frame.origin = CGPoint(
      x: insets.leading.isFinite ? insets.leading : 0, y: insets.top.isFinite ? insets.top : 0)
    return placement
  }

  func spacing(of child: Element) -> Spacing {
    let insets: EdgeInsets = insets(of: child)
    return child.spacing.withoutText(at: [insets.top == 0 ? [] : .top, insets.bottom == 0 ? [] : .bottom])
  }

  func ampleWidth(of child: Element) -> CGFloat? {
    let insets: EdgeInsets = insets(of: child)
    return child.ampleWidth.map { $0 + insets.leading + insets.trailing }.flatMap { $0.isFinite ? max(0, $0) : nil }
  }

  private func insets(of child: Element) -> EdgeInsets {
    insets ?? EdgeInsets(child.theme.padding, on: edges)
  }

  private func inset(_ proposal: ProposedViewSize, by insets: EdgeInsets) -> ProposedViewSize {
    ProposedViewSize(
      width: proposal.width.map { $0 - insets.leading - insets.trailing },
      height: proposal.height.map { $0 - insets.top - insets.bottom })
  }
}
