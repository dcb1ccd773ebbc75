import Foundation
import TrellisCore

/// Something to paint with. It owns one reference to its handle.
final class CairoPattern {
  let handle: Handle

  init(taking handle: Handle) {
    self.handle = handle
  }

  deinit {
    Cairo.patternDestroy(handle)
  }

  /// Places the pattern's own coordinates in the context's.
  func place(by transform: CGAffineTransform) {
    // A transform with no inverse would put the context into an error for good.
    guard transform.isSafeForCairo else { return }
    var matrix: Cairo.Matrix = Cairo.Matrix(transform.inverted())
    Cairo.patternSetMatrix(handle, &matrix)
  }

  /// - Parameter area: What the pattern must cover.
  convenience init(_ gradient: GradientPaint, covering area: CGRect) {
    switch gradient.geometry {
    case .linear(let start, let end):
      let (from, to): (CGPoint, CGPoint) = (gradient.point(start), gradient.point(end))
      self.init(taking: Cairo.patternCreateLinear(from.x, from.y, to.x, to.y))
    case .radial(let center, let from, let to):
      let point: CGPoint = gradient.point(center)
      self.init(taking: Cairo.patternCreateRadial(point.x, point.y, from, point.x, point.y, to))
    case .elliptical(let center, let from, let to):
      // In hundredths, since pixman keeps only 16 bits after the point.
      self.init(taking: Cairo.patternCreateRadial(0, 0, from * 100, 0, 0, to * 100))
      let (point, size): (CGPoint, CGSize) = (gradient.point(center), gradient.frame.size)
      place(by: CGAffineTransform(size.width / 100, 0, 0, size.height / 100, point.x, point.y))
    case .angular(let center, let from, let to):
      self.init(taking: Cairo.patternCreateMesh())
      addFan(gradient, centre: gradient.point(center), from: from, to: to, covering: area)
      return
    }
    // Cairo mixes colours apart from their opacity, so a stretch whose opacity changes is cut into steps.
    for (index, stop) in gradient.stops.enumerated() {
      if index > 0, case let before = gradient.stops[index - 1], before.color.opacity != stop.color.opacity {
        for share: Float in [0.002, 0.125, 0.25, 0.5, 0.75, 0.875, 0.998] {
          addStop(
            before.color.mixed(with: stop.color, by: share),
            at: before.location + (stop.location - before.location) * share)
        }
      }
      addStop(stop.color, at: stop.location)
    }
  }

  private func addStop(_ color: ResolvedColor, at location: Float) {
    Cairo.patternAddColorStop(
      handle, Double(location), Double(color.red), Double(color.green), Double(color.blue), Double(color.opacity))
  }

  /// Cairo has no angular gradient, so this is a fan of thin triangles, with an edge at each stop.
  private func addFan(_ gradient: GradientPaint, centre: CGPoint, from: CGFloat, to: CGFloat, covering area: CGRect) {
    let radius: CGFloat = 1.02 * area.corners.reduce(0) { max($0, hypot($1.x - centre.x, $1.y - centre.y)) } + 2
    let turn: ClosedRange<CGFloat> = GradientPaint.turn(from: from, to: to)
    let steps: [CGFloat] = (0...48).map { turn.lowerBound + CGFloat($0) * .pi / 24 }
    let angles: [CGFloat] =
      (steps + gradient.stops.map { from + (to - from) * CGFloat($0.location) }.filter(turn.contains)).sorted()
    for (start, end) in zip(angles, angles.dropFirst()) where end - start > 1e-4 {
      Cairo.meshBeginPatch(handle)
      Cairo.meshMoveTo(handle, centre.x, centre.y)
      for angle: CGFloat in [start, end] {
        Cairo.meshLineTo(handle, centre.x + radius * cos(angle), centre.y + radius * sin(angle))
      }
      Cairo.meshLineTo(handle, centre.x, centre.y)
      // A hair inside, to be on the right side of a sharp change.
      for (corner, angle) in [start + 1e-5, start + 1e-5, end - 1e-5, end - 1e-5].enumerated() {
        let color: ResolvedColor = gradient.color(atLocation: (angle - from) / (to - from))
        Cairo.meshSetCornerColor(
          handle, UInt32(corner), Double(color.red), Double(color.green), Double(color.blue), Double(color.opacity))
      }
      Cairo.meshEndPatch(handle)
    }
  }
}

extension Cairo.Matrix {
  init(_ m: CGAffineTransform) {
    self.init(xx: m.a, yx: m.b, xy: m.c, yy: m.d, x0: m.tx, y0: m.ty)
  }
}

extension CGAffineTransform {
  /// Whether it neither magnifies, shrinks nor moves by more than Cairo can count.
  var isSafeForCairo: Bool {
    let size: CGFloat = abs(a) + abs(b) + abs(c) + abs(d)
    return size < 3e4 && size < 1e4 * abs(determinant) && abs(tx) + abs(ty) < 1e9
  }
}
