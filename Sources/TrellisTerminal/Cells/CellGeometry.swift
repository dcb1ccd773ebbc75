import Foundation
import TrellisCore

/// Converts between points and cells.
///
/// One rule serves both directions: a cell stands for one point in it, a frame covers the cells whose points it
/// contains, and a click lands on that point. So abutting frames share out the cells, and a click hits what is drawn.
package enum CellGeometry {
  /// Centring puts edges exactly on the middle of cells, where float error would decide the side. So the point is a
  /// little past the middle.
  private static let nudge: CGFloat = 1.0 / 128
  /// Far beyond any surface, and small enough for integer arithmetic.
  private static let farthestCell: CGFloat = 1e9

  /// Returns the point that a cell stands for. Columns and rows count from zero.
  package static func point(column: Int, row: Int) -> CGPoint {
    CGPoint(
      x: (CGFloat(column) + 0.5) * Theme.cellSize.width + nudge,
      y: (CGFloat(row) + 0.5) * Theme.cellSize.height + nudge)
  }

  /// Returns the point that half a cell stands for. Row 0 has halves 0 and 1.
  static func point(column: Int, half: Int) -> CGPoint {
    CGPoint(x: point(column: column, row: 0).x, y: (CGFloat(half) + 0.5) * Theme.cellSize.height / 2 + nudge)
  }

  /// Returns the half cell that holds a point that one of these functions gave.
  static func half(at point: CGPoint) -> (column: Int, half: Int) {
    (
      index((point.x / Theme.cellSize.width).rounded(.down)),
      index((point.y * 2 / Theme.cellSize.height).rounded(.down))
    )
  }

  /// Returns the cells that a rectangle covers. Where it is thinner than one, it gets the half cell at its middle.
  static func snapped(_ rect: CGRect, toHalves: Bool = false) -> CGRect {
    func snap(_ start: CGFloat, _ end: CGFloat, length: CGFloat) -> (start: CGFloat, length: CGFloat) {
      let half: CGFloat = Theme.cellSize.width
      guard end - start >= length - nudge else {
        return (((start + end) / 2 / half).rounded(.down) * half, end > start ? half : 0)
      }
      let covered: Range<Int> = cells(from: start, to: end, length: length)
      return (CGFloat(covered.lowerBound) * length, CGFloat(covered.count) * length)
    }
    let (x, width): (CGFloat, CGFloat) = snap(rect.minX, rect.maxX, length: Theme.cellSize.width)
    let (y, height): (CGFloat, CGFloat) = snap(rect.minY, rect.maxY, length: Theme.cellSize.height / (toHalves ? 2 : 1))
    return CGRect(x: x, y: y, width: width, height: height)
  }

  static func columns(of frame: CGRect) -> Range<Int> {
    cells(from: frame.minX, to: frame.maxX, length: Theme.cellSize.width)
  }

  static func rows(of frame: CGRect) -> Range<Int> {
    cells(from: frame.minY, to: frame.maxY, length: Theme.cellSize.height)
  }

  /// Returns the first cell of something whose top-left corner is `origin`, or `nil` if that is not a number.
  static func cell(at origin: CGPoint) -> (column: Int, row: Int)? {
    if origin.x.isNaN || origin.y.isNaN { return nil }
    return (
      firstCell(from: origin.x, length: Theme.cellSize.width), firstCell(from: origin.y, length: Theme.cellSize.height)
    )
  }

  /// Returns the rows that `rectangle` overlaps at all, which is every row if that cannot be told.
  static func rows(touchedBy rectangle: CGRect) -> Range<Int> {
    cells(touchedFrom: rectangle.minY, to: rectangle.maxY, length: Theme.cellSize.height)
  }

  static func columns(touchedBy rectangle: CGRect) -> Range<Int> {
    cells(touchedFrom: rectangle.minX, to: rectangle.maxX, length: Theme.cellSize.width)
  }

  private static func cells(touchedFrom start: CGFloat, to end: CGFloat, length: CGFloat) -> Range<Int> {
    if start.isNaN || end.isNaN { return 0..<Int(farthestCell) }
    return index((start / length).rounded(.down))..<index((end / length).rounded(.up))
  }

  private static func cells(from start: CGFloat, to end: CGFloat, length: CGFloat) -> Range<Int> {
    guard start < end else { return 0..<0 }
    return firstCell(from: start, length: length)..<firstCell(from: end, length: length)
  }

  private static func firstCell(from edge: CGFloat, length: CGFloat) -> Int {
    index(((edge - nudge) / length - 0.5).rounded(.up))
  }

  private static func index(_ cell: CGFloat) -> Int {
    Int(min(max(cell, -farthestCell), farthestCell))
  }
}
