import Foundation
import TrellisCore

/// Segments in a row, each as wide as the widest needs to be. They shrink to fit, and never stretch.
struct EqualSegments: Layout {
  func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) -> CGSize {
    let sizes: [CGSize] = subviews.map { $0.sizeThatFits(.unspecified) }
    let width: CGFloat = (sizes.map(\.width).max() ?? 0) * CGFloat(sizes.count)
    return CGSize(width: min(width, proposal.width ?? width), height: sizes.map(\.height).max() ?? 0)
  }

  func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) {
    let width: CGFloat = bounds.width / CGFloat(max(1, subviews.count))
    for (index, subview) in subviews.enumerated() {
      subview.place(
        at: CGPoint(x: bounds.minX + width * CGFloat(index), y: bounds.midY), anchor: .leading,
        proposal: ProposedViewSize(width: width, height: bounds.height))
    }
  }
}
