import Foundation
import TrellisCore

/// A screen of cells that follows a sequence of frames. It needs no terminal.
package struct CellSurface {
  package let size: GridSize
  package private(set) var rows: [CellRow]
  private let backdrop: RGB
  private var hasBeenPainted: Bool = false

  /// Creates a blank surface. Translucent colours blend with `backdrop` where nothing else is under them.
  package init(size: GridSize, backdrop: RGB = .black) {
    self.size = size
    self.backdrop = backdrop
    rows = Array(repeating: CellRow(columns: size.columns), count: size.rows)
  }

  /// The characters of each row, without trailing blanks or trailing blank rows.
  package var lines: [String] {
    var lines: [String] = rows.map(\.text)
    while lines.last == "" { lines.removeLast() }
    return lines
  }

  /// Repaints the rows that the frame's damage touches, or all of them the first time, and returns their indices.
  @discardableResult
  package mutating func paint(_ frame: Frame) -> [Int] {
    var isDamaged: [Bool] = Array(repeating: !hasBeenPainted, count: size.rows)
    hasBeenPainted = true
    for rectangle: CGRect in frame.damage {
      for row: Int in CellGeometry.rows(touchedBy: rectangle).clamped(to: rows.indices) { isDamaged[row] = true }
    }
    let damaged: [Int] = rows.indices.filter { isDamaged[$0] }
    if damaged.isEmpty { return [] }
    let blank: CellRow = CellRow(columns: size.columns)
    for row: Int in damaged { rows[row] = blank }
    let painter: CellPainter = CellPainter(size: size, backdrop: backdrop, isDamaged: isDamaged)
    // A row more each way, since text is moved onto the grid.
    let band: CGRect = CGRect(
      x: 0, y: CGFloat(damaged[0] - 1) * Theme.cellSize.height, width: frame.size.width,
      height: CGFloat(damaged[damaged.count - 1] - damaged[0] + 3) * Theme.cellSize.height)
    painter.draw(frame.items(touching: band), through: CellLens(size: size), into: &rows)
    return damaged
  }
}
