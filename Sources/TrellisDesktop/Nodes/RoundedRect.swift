import Foundation
import TrellisCore

/// A rectangle whose corners are quarters of ellipses, which is the one shape that GSK knows. It is in pixels.
struct RoundedRect {
  var rect: CGRect
  /// Radii, clockwise from the top left.
  private(set) var across: SIMD4<Double> = .zero
  private(set) var down: SIMD4<Double> = .zero
  /// Whether it is within half a pixel of the path that it stands for.
  private(set) var isFaithful: Bool = true

  init(_ rect: CGRect) {
    self.rect = rect
  }

  /// `nil` unless the path is a box or an ellipse. The transform must be upright.
  init?(_ path: Path, transform: CGAffineTransform) {
    switch path.form {
    case .box(let box):
      rect = box.rect.applying(transform)
      across = box.radii * Double(transform.a)
      down = box.radii * Double(box.aspect * transform.d)
      // A continuous corner strays from the circle by a sixteenth of its extra reach.
      isFaithful = (box.reach - 1) * max(across.max(), down.max()) / 16 <= 0.5
    case .ellipse(let frame):
      rect = frame.applying(transform)
      across = SIMD4(repeating: rect.width / 2)
      down = SIMD4(repeating: rect.height / 2)
    case .elements, .outline:
      return nil
    }
    // GSK smooths the edge of an ellipse as if it were a circle's.
    isFaithful = isFaithful && abs(across.max() - down.max()) < 0.01
    // Snapping may have left the radii too little room.
    let widths: Double = max(across[0] + across[1], across[2] + across[3])
    let heights: Double = max(down[1] + down[2], down[3] + down[0])
    guard widths > 0, heights > 0 else { return }
    let fit: Double = min(1, rect.width / widths, rect.height / heights)
    across *= fit
    down *= fit
  }

  var isSharp: Bool { across == .zero }

  func moved(by offset: CGPoint) -> RoundedRect {
    var moved: RoundedRect = self
    moved.rect = rect.moved(by: offset)
    return moved
  }

  func outset(by distance: CGFloat) -> RoundedRect {
    var outer: RoundedRect = self
    outer.rect = rect.outset(by: distance)
    outer.across.replace(with: pointwiseMax(.zero, across + Double(distance)), where: across .> 0)
    outer.down.replace(with: pointwiseMax(.zero, down + Double(distance)), where: down .> 0)
    return outer
  }

  /// May be false for a rectangle that only just fits.
  func contains(_ other: CGRect) -> Bool {
    // The middle of a corner is 0.29 of its radius from each side.
    let inset: CGFloat = 0.3 * max(across.max(), down.max())
    return rect.outset(by: -inset).covers(other)
  }
}

extension CGRect {
  /// Like `contains`, which rounding errors can make false even for a rectangle that is well inside.
  func covers(_ other: CGRect) -> Bool {
    let hair: CGFloat = 0.001
    return minX < other.minX + hair && minY < other.minY + hair && maxX > other.maxX - hair && maxY > other.maxY - hair
  }

  /// Whether every edge falls between two pixels.
  var isWhole: Bool { [minX, minY, maxX, maxY].allSatisfy { abs($0 - $0.rounded()) < 0.001 } }
}

extension CGPoint {
  /// The corner of the pixel that the point is in, or that it misses only by rounding.
  var floored: CGPoint { CGPoint(x: (x + Slack.bias).rounded(.down), y: (y + Slack.bias).rounded(.down)) }
}
