import Foundation
import TrellisCore

/// Turns frames into the bytes that show them. It needs no terminal.
///
/// Its first output clears the screen and draws everything, so make a new one when the screen's size or content
/// is no longer known.
package struct TerminalRenderer {
  package private(set) var surface: CellSurface
  private var encoder: ScreenEncoder
  private var paintedRows: Set<Int> = []

  package init(size: GridSize, profile: TerminalProfile) {
    surface = CellSurface(size: size, backdrop: profile.backdrop)
    encoder = ScreenEncoder(size: size, profile: profile)
  }

  /// Applies a frame to the cells. Several frames may go by before the terminal is told.
  package mutating func paint(_ frame: Frame) {
    paintedRows.formUnion(surface.paint(frame))
  }

  /// Returns the bytes that bring the terminal up to date, which are none if no cell has changed.
  ///
  /// - Parameter caret: Where to leave the terminal's cursor showing.
  package mutating func flush(caret: CGRect? = nil) -> [UInt8] {
    for row: Int in paintedRows.sorted() { encoder.update(row: row, to: surface.rows[row]) }
    paintedRows.removeAll(keepingCapacity: true)
    let cell: (column: Int, row: Int)? = caret.flatMap { CellGeometry.cell(at: $0.origin) }
    let size: GridSize = surface.size
    encoder.placeCursor(
      at: cell.flatMap { (0..<size.columns).contains($0.column) && (0..<size.rows).contains($0.row) ? $0 : nil })
    return encoder.takeOutput()
  }
}
