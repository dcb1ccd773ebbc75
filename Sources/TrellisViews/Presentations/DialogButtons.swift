import Foundation
import TrellisCore

/// Fields come first. Two buttons that fit go side by side, and more in a column.
struct DialogButtons: Layout {
  enum Part: LayoutValueKey {
    case field, button, cancel

    static let defaultValue: Part = .field
  }

  let gap: CGSize
  var widest: CGFloat = 304
  var allowsPair: Bool = true
  /// Around each field.
  var fieldMargin: CGFloat = 0

  private func rows(of subviews: Subviews, width: CGFloat) -> [[LayoutSubview]] {
    func all(_ part: Part) -> [LayoutSubview] { subviews.filter { $0[Part.self] == part } }
    let pair: [LayoutSubview] = all(.cancel) + all(.button)
    let isPair: Bool =
      allowsPair && pair.count == 2 && pair.allSatisfy { $0.sizeThatFits(.unspecified).width * 2 + gap.width <= width }
    return all(.field).map { [$0] } + (isPair ? [pair] : (all(.button) + all(.cancel)).map { [$0] })
  }

  private func places(_ subviews: Subviews, width: CGFloat) -> [(view: LayoutSubview, frame: CGRect)] {
    var y: CGFloat = 0
    return rows(of: subviews, width: width).flatMap { row in
      let each: CGFloat = row.count == 1 ? width : (width - gap.width) / 2
      let height: CGFloat = row.map { $0.sizeThatFits(ProposedViewSize(width: each, height: nil)).height }.max() ?? 0
      let margin: CGFloat = row[0][Part.self] == .field ? fieldMargin : 0
      defer { y += height + gap.height + margin }
      return row.indices.map {
        (row[$0], CGRect(x: CGFloat($0) * (each + gap.width) + margin, y: y, width: each - 2 * margin, height: height))
      }
    }
  }

  func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) -> CGSize {
    let width: CGFloat = min(proposal.width ?? widest, widest)
    return CGSize(width: width, height: places(subviews, width: width).last?.frame.maxY ?? 0)
  }

  func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) {
    for (view, frame) in places(subviews, width: bounds.width) {
      view.place(
        at: CGPoint(x: bounds.minX + frame.minX, y: bounds.minY + frame.minY), proposal: ProposedViewSize(frame.size))
    }
  }
}
