import Foundation

extension CGRect {
  /// Like `intersects`, but true too for an empty rectangle that lies inside `area`.
  @inlinable package func touches(_ area: CGRect) -> Bool {
    area.width > 0 && area.height > 0 && minX < area.maxX && minY < area.maxY
      && (width > 0 ? maxX > area.minX : minX >= area.minX) && (height > 0 ? maxY > area.minY : minY >= area.minY)
  }

  /// The part inside `clip`, which is empty rather than null if there is none.
  @inlinable package func clipped(to clip: CGRect?) -> CGRect {
    guard let clip else { return self }
    let (x, y): (CGFloat, CGFloat) = (Swift.max(minX, clip.minX), Swift.max(minY, clip.minY))
    return CGRect(
      x: x, y: y, width: Swift.max(0, Swift.min(maxX, clip.maxX) - x),
      height: Swift.max(0, Swift.min(maxY, clip.maxY) - y))
  }

  /// An area that touches just what holds `point`.
  @inlinable package init(around point: CGPoint) {
    self.init(origin: point, size: CGSize(width: 0.001, height: 0.001))
  }
}
