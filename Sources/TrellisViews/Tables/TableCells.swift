import Foundation
import TrellisCore

/// Makes the view for a row of a table.
public struct _TableCells<Value> {
  let layout: CellLayout
  let cells: [(Value) -> AnyView]

  @MainActor
  func row(for value: Value) -> some View { CellMaker(table: self, value: value) }
}

/// Runs the columns' closures for one row. If they all give what they gave before, that is the end of the update.
private struct CellMaker<Value>: View, BuiltInView {
  let table: _TableCells<Value>
  let value: Value

  var body: some View { CellRow(layout: table.layout, cells: table.cells.map { $0(value) }) }
}

private struct CellRow: View, BuiltInView {
  let layout: CellLayout
  let cells: [AnyView]

  var body: some View {
    layout {
      ForEach(cells.indices, id: \.self) { column in
        HStack { cells[column] }.frame(minWidth: 0, maxWidth: .infinity, alignment: .leading)
      }
    }
  }
}

/// How wide a column may be.
struct CellWidth: Equatable {
  let range: ClosedRange<CGFloat>
  let ideal: CGFloat

  /// Bounds that are not lengths are ignored, and a minimum wins over a smaller maximum.
  init(minimum: CGFloat?, ideal: CGFloat?, maximum: CGFloat?) {
    func length(_ value: CGFloat?) -> CGFloat? { value.flatMap { $0.isFinite && $0 >= 0 ? $0 : nil } }
    let least: CGFloat = length(minimum) ?? min(24, length(maximum) ?? 24)
    range = least...max(least, length(maximum) ?? .infinity)
    self.ideal = min(max(length(ideal) ?? 100, range.lowerBound), range.upperBound)
  }
}

/// Lays out one row of a table, or its headings. The widths depend on nothing but the table's, so all rows agree.
struct CellLayout: Layout, Equatable {
  let columns: [CellWidth]
  let look: Look

  private var gap: CGFloat { look.metrics.tables.columnSpacing }
  private var gaps: CGFloat { gap * CGFloat(max(0, columns.count - 1)) }

  func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) -> CGSize {
    let width: CGFloat = proposal.width.flatMap { $0.isFinite ? $0 : nil } ?? columns.reduce(gaps) { $0 + $1.ideal }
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
  private func widths(in total: CGFloat) -> [CGFloat] {
    let room: CGFloat = max(0, total - gaps)
    var widths: [CGFloat] = columns.map(\.ideal)
    for _ in columns {
      let excess: CGFloat = room - widths.reduce(0, +)
      let free: [Int] = columns.indices.filter {
        excess > 0 ? widths[$0] < columns[$0].range.upperBound : widths[$0] > columns[$0].range.lowerBound
      }
      for column: Int in free {
        let range: ClosedRange<CGFloat> = columns[column].range
        widths[column] = min(max(widths[column] + excess / CGFloat(free.count), range.lowerBound), range.upperBound)
      }
    }
    // A table does not scroll sideways, so if even the least widths do not fit, all give way.
    let scale: CGFloat = min(1, room / max(1, widths.reduce(0, +)))
    let unit: CGFloat = look.metrics.controls.unit.width
    return widths.map { ($0 * scale / unit + 0.001).rounded(.down) * unit }
  }
}
