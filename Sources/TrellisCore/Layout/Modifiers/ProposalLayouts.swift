import Foundation

extension View {
  /// Gives the view its ideal size, whatever it is offered.
  nonisolated public func fixedSize() -> some View {
    fixedSize(horizontal: true, vertical: true)
  }

  /// Gives the view its ideal length on the chosen axes, whatever it is offered.
  nonisolated public func fixedSize(horizontal: Bool, vertical: Bool) -> some View {
    modifier(FixedSizeLayout(horizontal: horizontal, vertical: vertical))
  }

  /// Offers the view a size with the given ratio of width to height, or with that of its ideal size.
  nonisolated public func aspectRatio(_ aspectRatio: CGFloat? = nil, contentMode: ContentMode) -> some View {
    modifier(AspectRatioLayout(ratio: aspectRatio, mode: contentMode))
  }

  /// Offers the view a size with the proportions of `aspectRatio`.
  nonisolated public func aspectRatio(_ aspectRatio: CGSize, contentMode: ContentMode) -> some View {
    self.aspectRatio(aspectRatio.width / aspectRatio.height, contentMode: contentMode)
  }

  /// Offers the view the largest size of its own proportions that fits.
  nonisolated public func scaledToFit() -> some View {
    aspectRatio(contentMode: .fit)
  }

  /// Offers the view the smallest size of its own proportions that covers the space.
  nonisolated public func scaledToFill() -> some View {
    aspectRatio(contentMode: .fill)
  }
}

/// How content of fixed proportions uses its space.
public enum ContentMode: Hashable, CaseIterable, Sendable {
  /// All of the content is inside the space.
  case fit
  /// The content covers all of the space.
  case fill
}

/// A layout that only changes what its child is offered.
@MainActor
private protocol ProposalLayout: UnaryLayout {
  func offer(for proposal: ProposedViewSize, child: Element) -> ProposedViewSize
}

extension ProposalLayout {
  func size(for proposal: ProposedViewSize, child: Element) -> CGSize {
    child.size(for: offer(for: proposal, child: child))
  }

  func place(_ child: Element, in size: CGSize, proposal: ProposedViewSize) -> ChildPlacement {
    child.placement(offering: offer(for: proposal, child: child))
  }
}

private struct FixedSizeLayout: Equatable {
  let horizontal: Bool
  let vertical: Bool
}

extension FixedSizeLayout: ProposalLayout {
  func offer(for proposal: ProposedViewSize, child: Element) -> ProposedViewSize {
    ProposedViewSize(width: horizontal ? nil : proposal.width, height: vertical ? nil : proposal.height)
  }

  func ampleWidth(of child: Element) -> CGFloat? {
    horizontal && vertical ? child.size(for: .unspecified).width : horizontal ? nil : child.ampleWidth
  }
}

private struct AspectRatioLayout: Equatable {
  let ratio: CGFloat?
  let mode: ContentMode
}

extension AspectRatioLayout: ProposalLayout {
  func offer(for proposal: ProposedViewSize, child: Element) -> ProposedViewSize {
    let shape: CGSize = ratio.map { CGSize(width: $0, height: 1) } ?? child.size(for: .unspecified)
    let ratio: CGFloat = shape.width / shape.height
    guard ratio > 0, ratio.isFinite else { return proposal }
    let widths: [CGFloat] = [proposal.width, proposal.height.map { $0 * ratio }].compactMap { $0 }
    guard let width = mode == .fit ? widths.min() : widths.max() else { return proposal }
    // Multiplying and dividing back could leave the height a hair off the proposal.
    return ProposedViewSize(width: width, height: width == proposal.width ? width / ratio : proposal.height)
  }
}
