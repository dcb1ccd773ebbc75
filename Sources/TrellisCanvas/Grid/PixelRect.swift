import Foundation

/// A distance in whole pixels, across and down.
typealias PixelOffset = SIMD2<Int>

/// A rectangle of whole pixels. It is empty unless each maximum is above its minimum.
struct PixelRect: Hashable {
  static let empty: PixelRect = PixelRect(minX: 0, minY: 0, maxX: 0, maxY: 0)

  var minX: Int
  var minY: Int
  var maxX: Int
  var maxY: Int

  var origin: PixelOffset { PixelOffset(minX, minY) }
  var width: Int { maxX - minX }
  var height: Int { maxY - minY }
  var isEmpty: Bool { maxX <= minX || maxY <= minY }
  var area: Int { isEmpty ? 0 : width * height }

  func moved(by offset: PixelOffset) -> PixelRect {
    PixelRect(minX: minX + offset.x, minY: minY + offset.y, maxX: maxX + offset.x, maxY: maxY + offset.y)
  }

  func inset(by distance: PixelOffset) -> PixelRect {
    PixelRect(minX: minX + distance.x, minY: minY + distance.y, maxX: maxX - distance.x, maxY: maxY - distance.y)
  }

  func intersection(_ other: PixelRect) -> PixelRect {
    PixelRect(
      minX: max(minX, other.minX), minY: max(minY, other.minY), maxX: min(maxX, other.maxX), maxY: min(maxY, other.maxY)
    )
  }

  func union(_ other: PixelRect) -> PixelRect {
    guard !isEmpty else { return other }
    guard !other.isEmpty else { return self }
    return PixelRect(
      minX: min(minX, other.minX), minY: min(minY, other.minY), maxX: max(maxX, other.maxX), maxY: max(maxY, other.maxY)
    )
  }

  func intersects(_ other: PixelRect) -> Bool { !intersection(other).isEmpty }
  func contains(_ other: PixelRect) -> Bool { other.isEmpty || intersection(other) == other }

  /// Calls `body` with up to four rectangles that together cover what is not in `hole`.
  func forEachPart(outside hole: PixelRect, _ body: (PixelRect) -> Void) {
    guard !isEmpty else { return }
    let cut: PixelRect = intersection(hole)
    guard !cut.isEmpty else { return body(self) }
    if minY < cut.minY { body(PixelRect(minX: minX, minY: minY, maxX: maxX, maxY: cut.minY)) }
    if minX < cut.minX { body(PixelRect(minX: minX, minY: cut.minY, maxX: cut.minX, maxY: cut.maxY)) }
    if cut.maxX < maxX { body(PixelRect(minX: cut.maxX, minY: cut.minY, maxX: maxX, maxY: cut.maxY)) }
    if cut.maxY < maxY { body(PixelRect(minX: minX, minY: cut.maxY, maxX: maxX, maxY: maxY)) }
  }
}

extension PixelRect {
  init(origin: PixelOffset = .zero, width: Int, height: Int) {
    self.init(minX: origin.x, minY: origin.y, maxX: origin.x + width, maxY: origin.y + height)
  }
}

extension CGRect {
  init(_ rect: PixelRect) {
    self.init(x: rect.minX, y: rect.minY, width: rect.width, height: rect.height)
  }
}
