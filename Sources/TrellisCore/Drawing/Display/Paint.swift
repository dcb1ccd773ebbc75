import Foundation

/// A style with nothing left to inherit.
package enum Paint: Equatable, Sendable {
  case color(ResolvedColor)
  indirect case gradient(GradientPaint)
  /// What is already drawn there, blurred, under a translucent colour.
  case material(veil: ResolvedColor)
  indirect case treated(Paint, Treatment)

  /// One colour that stands for the paint.
  package var flatColor: ResolvedColor {
    switch self {
    case .color(let color), .material(let color): color
    case .gradient(let gradient): gradient.color(atLocation: 0.5)
    case .treated(let base, _): base.flatColor
    }
  }

  package func color(at point: CGPoint) -> ResolvedColor {
    if case .gradient(let gradient) = self {
      gradient.color(atLocation: gradient.location(of: point))
    } else {
      flatColor
    }
  }

  package func mapColors(_ change: (ResolvedColor) -> ResolvedColor) -> Paint {
    switch self {
    case .color(let color): return .color(change(color))
    case .material(let veil): return .material(veil: change(veil))
    case .treated(let base, let treatment): return .treated(base.mapColors(change), treatment)
    case .gradient(var gradient):
      for index: Int in gradient.stops.indices { gradient.stops[index].color = change(gradient.stops[index].color) }
      return .gradient(gradient)
    }
  }

  package func opacity(_ factor: Float) -> Paint { factor == 1 ? self : mapColors { $0.opacity(factor) } }

  /// The paint with its unit points referring to `frame`, unless they have a frame already.
  package func placed(in frame: CGRect) -> Paint {
    guard case .gradient(var gradient) = self, gradient.frame.isNull else { return self }
    guard frame.width > 0 || frame.height > 0 else { return .color(flatColor) }
    gradient.frame = frame
    return .gradient(gradient)
  }
}

/// A gradient ready to draw.
package struct GradientPaint: Equatable, Sendable {
  package struct Stop: Equatable, Sendable {
    package var color: ResolvedColor
    package var location: Float
  }

  package enum Geometry: Equatable, Sendable {
    case linear(start: UnitPoint, end: UnitPoint)
    /// The radii are in points.
    case radial(center: UnitPoint, from: CGFloat, to: CGFloat)
    /// The radii are fractions of the frame.
    case elliptical(center: UnitPoint, from: CGFloat, to: CGFloat)
    /// In radians. If the turn is not full, the two end colours share the rest.
    case angular(center: UnitPoint, from: CGFloat, to: CGFloat)

    var isValid: Bool {
      switch self {
      case .linear(let start, let end): start != end && (start.x + start.y + end.x + end.y).isFinite
      case .radial(let center, let from, let to), .elliptical(let center, let from, let to):
        from != to && min(from, to) >= 0 && (center.x + center.y + from + to).isFinite
      case .angular(let center, let from, let to): from != to && (center.x + center.y + from + to).isFinite
      }
    }
  }

  /// At least two, in order.
  package var stops: [Stop]
  package let geometry: Geometry
  /// What the unit points refer to, from the item's origin. Null until the paint is placed.
  package var frame: CGRect = .null

  package func point(_ unit: UnitPoint) -> CGPoint { unit.point(in: frame) }

  /// Where a point is along the gradient, which may be outside 0 to 1.
  package func location(of position: CGPoint) -> CGFloat {
    switch geometry {
    case .linear(let start, let end):
      let line: CGPoint = point(start).vector(to: point(end))
      return point(start).vector(to: position).dot(line) / line.dot(line)
    case .radial(let center, let from, let to):
      return (point(center).vector(to: position).length - from) / (to - from)
    case .elliptical(let center, let from, let to):
      let offset: CGPoint = point(center).vector(to: position)
      return (CGPoint(x: offset.x / frame.width, y: offset.y / frame.height).length - from) / (to - from)
    case .angular(let center, let from, let to):
      let offset: CGPoint = point(center).vector(to: position)
      let turn: ClosedRange<CGFloat> = Self.turn(from: from, to: to)
      let turns: CGFloat = (atan2(offset.y, offset.x) - turn.lowerBound) / (2 * .pi)
      return (turn.lowerBound + (turns - turns.rounded(.down)) * 2 * .pi - from) / (to - from)
    }
  }

  /// The one full turn of an angular gradient that shows: around its middle if it is short, and else its last.
  package static func turn(from: CGFloat, to: CGFloat) -> ClosedRange<CGFloat> {
    let middle: CGFloat = abs(to - from) <= 2 * .pi ? (from + to) / 2 : to > from ? to - .pi : to + .pi
    return (middle - .pi)...(middle + .pi)
  }

  package func color(atLocation location: CGFloat) -> ResolvedColor {
    let location: Float = unit(location)
    guard let index = stops.firstIndex(where: { $0.location > location }) else { return stops[stops.count - 1].color }
    guard index > 0 else { return stops[0].color }
    let (before, after): (Stop, Stop) = (stops[index - 1], stops[index])
    return before.color.mixed(with: after.color, by: (location - before.location) / (after.location - before.location))
  }
}

extension ResolvedColor {
  package static let clear: ResolvedColor = ResolvedColor(red: 0, green: 0, blue: 0, opacity: 0)

  /// Mixes by opacity, so that a fade to clear does not pass through grey.
  package func mixed(with other: ResolvedColor, by amount: Float) -> ResolvedColor {
    let alpha: Float = opacity + (other.opacity - opacity) * amount
    let share: Float = alpha > 0 ? other.opacity * amount / alpha : amount
    return ResolvedColor(
      red: red + (other.red - red) * share, green: green + (other.green - green) * share,
      blue: blue + (other.blue - blue) * share, opacity: alpha, role: role == other.role ? role : .literal)
  }
}
