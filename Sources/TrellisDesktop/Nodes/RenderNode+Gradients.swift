import Foundation
import TrellisCanvas
import TrellisCore

extension RenderNode {
  /// Fills an area with a gradient, in the gradient's own coordinates.
  static func gradient(_ gradient: GradientPaint, in area: CGRect) throws(NeedsCairo) -> RenderNode {
    let stops: [Stop] = try Self.stops(of: gradient)
    let floats: [Float] = stops.flatMap { [unit($0.offset)] + $0.color.floats }
    let count: UInt = UInt(stops.count)
    func rings(around center: UnitPoint, unit: CGSize, from: CGFloat, to: CGFloat) throws(NeedsCairo) -> RenderNode {
      let outer: CGFloat = max(from, to)
      let radii: SIMD2<Float> = SIMD2(Float(unit.width * outer), Float(unit.height * outer))
      let start: Float = Float(min(from, to) / outer)
      guard radii.min() > 0, radii.sum().isFinite, start < 1 else { throw NeedsCairo() }
      return RenderNode(
        taking: GSK.radialGradientNew(
          area.floats, gradient.point(center).floats, radii.x, radii.y, start, 1, floats, count))
    }
    switch gradient.geometry {
    case .linear(let start, let end):
      let from: [Float] = gradient.point(start).floats
      let to: [Float] = gradient.point(end).floats
      guard from != to else { throw NeedsCairo() }
      return RenderNode(taking: GSK.linearGradientNew(area.floats, from, to, floats, count))
    case .radial(let center, let from, let to):
      return try rings(around: center, unit: CGSize(width: 1, height: 1), from: from, to: to)
    case .elliptical(let center, let from, let to):
      return try rings(around: center, unit: gradient.frame.size, from: from, to: to)
    case .angular(let center, let from, let to):
      // GSK counts in degrees from the top.
      let degrees: CGFloat = GradientPaint.turn(from: from, to: to).lowerBound * 180 / .pi + 90
      let rotation: Float = Float(degrees - 360 * (degrees / 360).rounded(.down))
      return RenderNode(
        taking: GSK.conicGradientNew(area.floats, gradient.point(center).floats, rotation, floats, count))
    }
  }

  private typealias Stop = (offset: Double, color: ResolvedColor)

  /// In the order that GSK wants: outwards, or once round clockwise.
  private static func stops(of gradient: GradientPaint) throws(NeedsCairo) -> [Stop] {
    var stops: [Stop] = gradient.stops.map { (Double($0.location), $0.color) }
    switch gradient.geometry {
    case .linear:
      break
    case .radial(_, let from, let to), .elliptical(_, let from, let to):
      if from > to { stops = stops.reversed().map { (1 - $0.offset, $0.color) } }
    case .angular(_, let from, let to):
      let start: CGFloat = GradientPaint.turn(from: from, to: to).lowerBound
      let hair: Double = 1e-5
      func color(at offset: Double) -> ResolvedColor {
        gradient.color(atLocation: (start + offset * 2 * .pi - from) / (to - from))
      }
      let turned: [Stop] = stops.map { ((from + (to - from) * $0.offset - start) / (2 * .pi), $0.color) }
      let inside: [Stop] = (from > to ? turned.reversed() : turned).filter { (hair...1 - hair).contains($0.offset) }
      stops = [(0, color(at: hair))] + inside + [(1, color(at: 1 - hair))]
    }
    let mixesEitherWay: Bool = zip(stops, stops.dropFirst()).allSatisfy {
      $0.color.opacity == $1.color.opacity || $0.color.floats.prefix(3) == $1.color.floats.prefix(3)
    }
    guard NodeSupport.hasAllGradients || (stops.count <= 6 && mixesEitherWay) else { throw NeedsCairo() }
    return stops
  }
}
