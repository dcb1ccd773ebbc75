import Foundation
import TrellisCore

/// Converts between points and the whole pixels of a surface.
struct PixelGrid: Hashable {
  /// Layout often lands exactly between two pixels. The excess keeps rounding errors from choosing the side.
  private static let half: CGFloat = 0.5001

  /// Pixels to a point.
  let scale: CGFloat

  /// The nearest edge between pixels, in pixels.
  static func nearest(_ pixels: CGFloat) -> CGFloat { (pixels + half).rounded(.down) }

  func pixel(_ length: CGFloat) -> Int { Self.floor(length * scale + Self.half) }
  func pixel(_ point: CGPoint) -> PixelOffset { PixelOffset(pixel(point.x), pixel(point.y)) }

  /// How far a point is from the nearest corner of a pixel.
  func phase(of point: CGPoint) -> CGPoint { self.point(pixel(point)).vector(to: point) }

  /// The rectangle with each edge moved to the nearest pixel.
  func pixels(_ rect: CGRect) -> PixelRect {
    PixelRect(
      minX: pixel(rect.origin.x), minY: pixel(rect.origin.y), maxX: pixel(rect.origin.x + rect.size.width),
      maxY: pixel(rect.origin.y + rect.size.height))
  }

  /// An item's frame. A rule is as thick wherever it falls, or a list's would differ at a fractional scale.
  func pixels(of item: DisplayItem) -> PixelRect {
    var rect: PixelRect = pixels(item.frame)
    guard case .rule(let axis, _) = item.content, !(item.frame.size.width * item.frame.size.height).isZero else {
      return rect
    }
    func thickness(_ length: CGFloat) -> Int { max(1, Self.floor(length * scale + 0.001)) }
    switch axis {
    case .horizontal: rect.maxY = rect.minY + thickness(item.frame.size.height)
    case .vertical: rect.maxX = rect.minX + thickness(item.frame.size.width)
    }
    return rect
  }

  /// Holds all that is painted for something with these bounds. Snapping and smoothing each reach a little further.
  func pixels(around bounds: CGRect) -> PixelRect { pixels(bounds).inset(by: PixelOffset(-2, -2)) }

  /// Enough pixels to hold a length.
  func count(_ length: CGFloat) -> Int { -Self.floor(-length * scale) }

  func point(_ offset: PixelOffset) -> CGPoint { CGPoint(x: CGFloat(offset.x) / scale, y: CGFloat(offset.y) / scale) }

  func points(_ rect: PixelRect) -> CGRect {
    CGRect(
      origin: point(rect.origin), size: CGSize(width: CGFloat(rect.width) / scale, height: CGFloat(rect.height) / scale)
    )
  }

  /// The outer edges of a view's box, or of a line `width` wide along it.
  func pixels(of box: RoundedBox, in frame: CGRect, lineWidth width: CGFloat = 0) -> PixelRect {
    pixels(box.rect.outset(by: width / 2).moved(by: frame.origin))
  }

  /// The width and height of the largest corner.
  func cornerSize(of path: Path) -> PixelOffset {
    var size: PixelOffset = .zero
    var current: CGPoint = .zero
    for element: Path.Element in path.elements {
      switch element {
      case .move(let end), .line(let end), .quadCurve(let end, _):
        current = end
      case .curve(let end, _, _):
        size = pointwiseMax(size, PixelOffset(count(abs(end.x - current.x)), count(abs(end.y - current.y))))
        current = end
      case .closeSubpath:
        break
      }
    }
    return size
  }

  /// Rounds down, to within a limit at which an area still fits an `Int`. What is not a number goes to the far end.
  private static func floor(_ value: CGFloat) -> Int {
    let limit: Double = 0x1p29
    // Truncating a positive number rounds it down, with no call to the maths library.
    return Int((value < limit ? max(Double(value), -limit) : limit) + limit) - Int(limit)
  }
}
