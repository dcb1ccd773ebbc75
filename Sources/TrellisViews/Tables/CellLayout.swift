import Foundation
import TrellisCore

/// How wide a column may be.
struct CellWidth: Equatable {
  /// How narrow the user can make a column that names no minimum.
  private static let leastByHand: CGFloat = 24
  /// How narrow the table makes such a column, before it scrolls sideways instead.
  private static let leastBySharing: CGFloat = 64

  /// What the user may choose.
  private let limits: ClosedRange<CGFloat>
  /// What sharing the table's width may give.
  private(set) var range: ClosedRange<CGFloat>
  private(set) var ideal: CGFloat

  /// Bounds that are not lengths are ignored, and a minimum wins over a smaller maximum.
  init(minimum: CGFloat?, ideal: CGFloat?, maximum: CGFloat?) {
    func length(_ value: CGFloat?) -> CGFloat? { value.flatMap { $0.isFinite && $0 >= 0 ? $0 : nil } }
    let least: CGFloat = length(minimum) ?? min(Self.leastByHand, length(maximum) ?? .infinity)
    limits = least...max(least, length(maximum) ?? .infinity)
    self.ideal = min(max(length(ideal) ?? 100, least), limits.upperBound)
    range = (length(minimum) ?? min(self.ideal, Self.leastBySharing))...limits.upperBound
  }

  /// The column at a width that the user has chosen.
  func fixed(_ width: CGFloat) -> CellWidth {
    var fixed: CellWidth = self
    // A stored width may be anything.
    fixed.ideal = min(max(min(width.isNaN ? ideal : width, 10_000), limits.lowerBound), limits.upperBound)
    fixed.range = fixed.ideal...fixed.ideal
    return fixed
  }
}

/// Lays out one row of a table, or its headings. The widths depend on nothing but the table's, so all rows agree.
struct CellLayout: Layout, Equatable {
  let columns: [ShownColumn]
  let look: Look

  var gap: CGFloat { look.metrics.tables.columnSpacing }
  private var gaps: CGFloat { gap * CGFloat(max(0, columns.count - 1)) }
  private var unit: CGFloat { look.metrics.controls.unit.width }

  /// With less room than this, the table scrolls sideways.
  var leastWidth: CGFloat { columns.reduce(gaps) { $0 + least(of: $1.width) } }

  func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) -> CGSize {
    let width: CGFloat =
      proposal.width.flatMap { $0.isFinite ? $0 : nil } ?? columns.reduce(gaps) { $0 + $1.width.ideal }
    let heights: [CGFloat] = zip(subviews, widths(in: width)).map {
      $0.sizeThatFits(ProposedViewSize(width: $1, height: nil)).height
    }
    return CGSize(width: width, height: heights.max() ?? 0)
  }

  func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) {
    let anchor: UnitPoint = look.metrics.tables.cellAnchor
    var x: CGFloat = bounds.minX
    for (subview, width) in zip(subviews, widths(in: bounds.width)) {
      subview.place(
        at: CGPoint(x: x, y: bounds.minY + anchor.y * bounds.height), anchor: anchor,
        proposal: ProposedViewSize(width: width, height: nil))
      x += width + gap
    }
  }

  /// Starts from the ideal widths, and shares what is over or short among the columns that can still give.
  func widths(in total: CGFloat) -> [CGFloat] {
    let room: CGFloat = max(0, total - gaps)
    var widths: [CGFloat] = columns.map(\.width.ideal)
    for _ in columns {
      let excess: CGFloat = room - widths.reduce(0, +)
      let free: [Int] = columns.indices.filter {
        excess > 0 ? widths[$0] < columns[$0].width.range.upperBound : widths[$0] > columns[$0].width.range.lowerBound
      }
      for column: Int in free {
        let range: ClosedRange<CGFloat> = columns[column].width.range
        widths[column] = min(max(widths[column] + excess / CGFloat(free.count), range.lowerBound), range.upperBound)
      }
    }
    return widths.map(whole)
  }

  private func least(of width: CellWidth) -> CGFloat { whole(width.range.lowerBound) }

  private func whole(_ length: CGFloat) -> CGFloat { (length / unit + 0.001).rounded(.down) * unit }
}
