import Foundation
import TrellisCore

// These take the surface's own coordinates, so the transform must be the identity. They change the source.

extension CairoContext {
  func add(_ rect: PixelRect) {
    Cairo.rectangle(handle, Double(rect.minX), Double(rect.minY), Double(rect.width), Double(rect.height))
  }

  func fill(_ rect: PixelRect, with color: ResolvedColor) {
    guard !rect.isEmpty, color.opacity > 0 else { return }
    setSource(color)
    add(rect)
    fill()
  }

  /// Replaces the pixels, even with a translucent colour.
  func clear(_ rect: PixelRect, to color: ResolvedColor) {
    Cairo.setOperator(handle, Cairo.operatorSource)
    setSource(color)
    add(rect)
    fill()
    Cairo.setOperator(handle, Cairo.operatorOver)
  }

  /// Lays a surface over a frame of its own size.
  func lay(_ surface: ImageSurface, over frame: PixelRect, within clip: PixelRect) {
    let part: PixelRect = frame.intersection(clip)
    guard !part.isEmpty else { return }
    Cairo.setSourceSurface(handle, surface.handle, Double(frame.minX), Double(frame.minY))
    add(part)
    fill()
  }

  /// Likewise, but with one of the surface's columns and one of its rows repeated, so that it outgrows the frame.
  ///
  /// The columns and rows on each side of those must be just like them.
  func lay(
    _ surface: ImageSurface, over frame: PixelRect, stretching middle: PixelOffset, by stretch: PixelOffset,
    within clip: PixelRect
  ) {
    let columns: [Slice] = Slice.cut(from: frame.minX, to: frame.maxX, at: middle.x, stretch: stretch.x)
    for row: Slice in Slice.cut(from: frame.minY, to: frame.maxY, at: middle.y, stretch: stretch.y) {
      for column: Slice in columns {
        let part: PixelRect = PixelRect(minX: column.start, minY: row.start, maxX: column.end, maxY: row.end)
          .intersection(clip)
        guard !part.isEmpty else { continue }
        if column.isStretched, row.isStretched {
          fill(part, with: ResolvedColor(pixel: surface.withPixels { $0[middle.y * frame.width + middle.x] }))
          continue
        }
        let across: (scale: Double, offset: Double) = column.mapping(from: part.minX, to: part.maxX)
        let down: (scale: Double, offset: Double) = row.mapping(from: part.minY, to: part.maxY)
        var matrix: Cairo.Matrix = Cairo.Matrix(xx: across.scale, yy: down.scale, x0: across.offset, y0: down.offset)
        setSource(surface)
        Cairo.patternSetFilter(Cairo.getSource(handle), Cairo.filterNearest)
        Cairo.patternSetMatrix(Cairo.getSource(handle), &matrix)
        add(part)
        fill()
      }
    }
  }
}

/// A range of columns or of rows of the target.
private struct Slice {
  let start: Int
  let end: Int
  /// The first one that it takes from the source. If it is stretched, the only one.
  let source: Int
  var isStretched: Bool = false

  static func cut(from start: Int, to end: Int, at middle: Int, stretch: Int) -> [Slice] {
    guard stretch > 0 else { return [Slice(start: start, end: end, source: 0)] }
    return [
      Slice(start: start, end: start + middle, source: 0),
      Slice(start: start + middle, end: start + middle + stretch, source: middle, isStretched: true),
      Slice(start: start + middle + stretch, end: end + stretch, source: middle),
    ]
  }

  /// From a part of the slice to the source.
  func mapping(from low: Int, to high: Int) -> (scale: Double, offset: Double) {
    guard isStretched else { return (1, Double(source - start)) }
    let scale: Double = 1 / Double(high - low)
    return (scale, Double(source) - Double(low) * scale)
  }
}
