import SwiftUI

/// Arranges views in a row, and starts another when that is full.
struct FlowLayout: Layout {
  func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) -> CGSize {
    let frames: [CGRect] = frames(of: subviews, width: proposal.width)
    return CGSize(width: frames.map(\.maxX).max() ?? 0, height: frames.map(\.maxY).max() ?? 0)
  }

  func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) {
    for (subview, frame) in zip(subviews, frames(of: subviews, width: proposal.width)) {
      subview.place(at: CGPoint(x: bounds.minX + frame.minX, y: bounds.minY + frame.minY), proposal: .unspecified)
    }
  }

  private func frames(of subviews: Subviews, width: CGFloat?) -> [CGRect] {
    var rows: [[CGRect]] = []
    for size: CGSize in subviews.map({ $0.sizeThatFits(.unspecified) }) {
      if let last: CGRect = rows.last?.last, last.maxX + 8 + size.width <= width ?? .infinity {
        rows[rows.count - 1].append(CGRect(origin: CGPoint(x: last.maxX + 8, y: 0), size: size))
      } else {
        rows.append([CGRect(origin: .zero, size: size)])
      }
    }
    var top: CGFloat = 0
    return rows.flatMap { (row: [CGRect]) -> [CGRect] in
      let height: CGFloat = row.map(\.height).max() ?? 0
      defer { top += height }
      return row.map { $0.offsetBy(dx: 0, dy: top + (height - $0.height) / 2) }
    }
  }
}
