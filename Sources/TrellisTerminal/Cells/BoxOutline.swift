import Foundation
import TrellisCore

/// A thin line round a box, as box-drawing characters in the box's outermost cells.
struct BoxOutline {
  let columns: Range<Int>
  let rows: Range<Int>
  private let radii: SIMD4<Double>
  private let isHeavy: Bool
  private let isDashed: Bool

  init(_ box: RoundedBox, stroke: StrokeStyle, bounds: CGRect) {
    (columns, rows) = (CellGeometry.columns(of: bounds), CellGeometry.rows(of: bounds))
    radii = box.radii
    // There are no heavy round corners.
    isHeavy = stroke.lineWidth >= 3 && box.isSharp
    isDashed = !stroke.dash.isEmpty
  }

  /// `nil` inside the box. One that is a single row high is only a pair of brackets.
  func character(column: Int, row: Int) -> Character? {
    let (isLeft, isRight): (Bool, Bool) = (column == columns.first, column == columns.last)
    let (isTop, isBottom): (Bool, Bool) = (row == rows.first, row == rows.last)
    let sides: [Character] = Array(isDashed ? (isHeavy ? "╍╏" : "╌╎") : (isHeavy ? "━┃" : "─│"))
    if isLeft, isRight { return sides[1] }
    guard isLeft || isRight else { return isTop != isBottom ? sides[0] : nil }
    guard isTop || isBottom else { return sides[1] }
    let corner: Int = isTop ? (isLeft ? 0 : 1) : (isRight ? 2 : 3)
    if isTop, isBottom { return Array(radii[corner] > 0 ? "()" : "[]")[corner] }
    return Array(radii[corner] > 0 ? "╭╮╯╰" : isHeavy ? "┏┓┛┗" : "┌┐┘└")[corner]
  }
}

extension CellPainter {
  /// Text is never hidden for the sake of its border: where there is no room for the line, the text is underlined.
  func draw(_ box: BoxOutline, color: (CGPoint) -> ResolvedColor, through lens: CellLens, into rows: inout [CellRow]) {
    for row: Int in box.rows.clamped(to: lens.rows) where isDamaged[row] {
      let columns: Range<Int> = box.columns.clamped(to: lens.columns)
      let isCramped: Bool =
        row == box.rows.last
        && columns.contains { column in
          rows[row].cells[column].hasWords && box.character(column: column, row: row) != nil
        }
      for column: Int in columns {
        let point: CGPoint = CellGeometry.point(column: column, row: row)
        let color: ResolvedColor = lens.color(color(point), at: point)
        guard color.opacity > 0 else { continue }
        if rows[row].cells[column].hasWords {
          if isCramped { rows[row][styleAt: column].attributes.insert(.underline) }
        } else if let character: Character = box.character(column: column, row: row) {
          _ = rows[row].draw(character, at: column) { ink(color, [], over: $0.background) }
        }
      }
    }
  }
}

extension Cell {
  /// Whether the cell holds text, and not a piece of another line.
  fileprivate var hasWords: Bool { hasText && !("─"..."╿").contains(character ?? " ") }
}
