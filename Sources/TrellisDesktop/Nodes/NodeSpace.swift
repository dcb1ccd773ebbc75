import Foundation
import TrellisCore

/// Where a part of a display list lands on the pixel grid, and how much of it is wanted.
struct NodeSpace {
  /// In points, and applied first. It is kept apart so that it adds up, and so rounds, as it does for the painter.
  private var origin: CGPoint = .zero
  /// Always upright.
  private(set) var transform: CGAffineTransform
  /// Whether straight edges are moved to the nearest pixel. They are not under a transform.
  var isSnapped: Bool
  /// In pixels. Nothing outside it need be built.
  var wanted: CGRect
  /// In pixels. Nothing outside it shows, so a material does not look there.
  private(set) var clip: CGRect
  /// Whether everything must be exact, and nothing stretched from an earlier frame.
  var isAtRest: Bool
  /// That of the item which is being built. A picture's pixels may change with nothing else to show it.
  var version: Int = 0
  /// Whether the items are those of a `Drawing`, which stay exactly where they were put.
  var isInDrawing: Bool = false

  init(scale: CGFloat, area: CGRect, isAtRest: Bool) {
    transform = CGAffineTransform(scaleX: scale, y: scale)
    isSnapped = true
    wanted = area
    clip = area
    self.isAtRest = isAtRest
  }

  /// From points to pixels.
  var toPixels: CGAffineTransform { transform.translatedBy(x: origin.x, y: origin.y) }
  /// Pixels to a point, along each axis.
  var scale: CGSize { CGSize(width: transform.a, height: transform.d) }
  /// Whether `GridPainter` would paint here.
  var isOnGrid: Bool { isSnapped && !isInDrawing }
  var magnification: CGFloat { (transform.a * transform.d).squareRoot() }

  func pixel(at point: CGPoint) -> CGPoint { point.moved(by: origin).applying(transform) }

  func pixels(of rect: CGRect) -> CGRect {
    CGRect(
      origin: pixel(at: rect.origin), size: CGSize(width: rect.width * transform.a, height: rect.height * transform.d))
  }

  func points(of rect: CGRect) -> CGRect {
    CGRect(
      x: (rect.minX - transform.tx) / transform.a - origin.x, y: (rect.minY - transform.ty) / transform.d - origin.y,
      width: rect.width / transform.a, height: rect.height / transform.d)
  }

  /// Snapping and smoothing reach a little further than bounds do.
  func wants(_ bounds: CGRect) -> Bool { !bounds.isNull && pixels(of: bounds).outset(by: 2).touches(wanted) }

  func moved(by offset: CGPoint) -> NodeSpace {
    var space: NodeSpace = self
    space.origin = origin.moved(by: offset)
    return space
  }

  /// The same scale, with the origin at a place among the pixels.
  func starting(at pixel: CGPoint) -> NodeSpace {
    var space: NodeSpace = self
    space.origin = .zero
    space.transform.tx = pixel.x
    space.transform.ty = pixel.y
    return space
  }

  /// The space for flat items, whose origin the painter wants on the pixel grid, and how far to move them to suit it.
  var aligned: (space: NodeSpace, offset: CGPoint) {
    let exact: CGPoint = pixel(at: .zero)
    guard isSnapped else { return (starting(at: exact), .zero) }
    let rest: CGPoint = exact.floored.vector(to: exact)
    return (
      starting(at: exact.floored),
      CGPoint(x: (rest.x + Slack.bias / 2) / transform.a, y: (rest.y + Slack.bias / 2) / transform.d)
    )
  }

  func clipped(to rect: CGRect) -> NodeSpace {
    var space: NodeSpace = self
    space.wanted = wanted.clipped(to: rect)
    space.clip = clip.clipped(to: rect)
    return space
  }

  /// The space under a transform, which must be upright and lead all the way to pixels.
  func replacingTransform(with transform: CGAffineTransform) -> NodeSpace {
    var space: NodeSpace = self
    space.origin = .zero
    space.transform = transform
    space.isSnapped = false
    return space
  }

  /// Wants whatever can show through an effect.
  func inside(_ effect: Effect, frame: CGRect) -> NodeSpace {
    var space: NodeSpace = self
    switch effect {
    case .blur, .shadow: space.wanted = pixels(of: effect.source(of: points(of: wanted), in: frame))
    default: break
    }
    return space
  }
}
