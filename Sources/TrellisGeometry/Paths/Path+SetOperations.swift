import Foundation

// Both outlines are flattened, and their edges are cut wherever they meet. A piece is part of the result's outline if
// the result covers one side of it and not the other. Such pieces are turned to have the inside on their right, and
// joined end to start. That takes time in proportion to the square of the number of edges.

extension Path {
  /// Returns the area that is in either path.
  public func union(_ other: Path, eoFill: Bool = false) -> Path { combined(with: other, eoFill: eoFill) { $0 || $1 } }

  /// Returns the area that is in both paths.
  public func intersection(_ other: Path, eoFill: Bool = false) -> Path {
    combined(with: other, eoFill: eoFill) { $0 && $1 }
  }

  /// Returns the area that is in this path and not in the other.
  public func subtracting(_ other: Path, eoFill: Bool = false) -> Path {
    combined(with: other, eoFill: eoFill) { $0 && !$1 }
  }

  /// Returns the area that is in one of the paths and not in both.
  public func symmetricDifference(_ other: Path, eoFill: Bool = false) -> Path {
    combined(with: other, eoFill: eoFill, by: !=)
  }

  private func combined(with other: Path, eoFill: Bool, by isKept: (Bool, Bool) -> Bool) -> Path {
    // One that cannot be drawn is passed on, to be reported by whoever draws it.
    guard isFinite, other.isFinite else { return isFinite ? other : self }
    let (first, second): (Polygons, Polygons) = (Polygons(self), Polygons(other))
    let sides: [Side] = (first.edges + second.edges).filter { $0.start != $0.end }.map(Side.init)
    let grain: CGFloat = sides.reduce(1e-3) { max($0, abs($1.start.x), abs($1.start.y)) } * 1e-9
    func covers(_ point: CGPoint) -> Bool {
      isKept(first.contains(point, eoFill: eoFill), second.contains(point, eoFill: eoFill))
    }
    var (outline, seen): ([Side], Set<[Corner]>) = ([], [])
    for piece: Side in sides.cutWhereTheyMeet(grain: grain) {
      let along: CGPoint = piece.start.vector(to: piece.end)
      let step: CGFloat = 16 * grain / along.length
      let (middle, aside): (CGPoint, CGPoint) = (
        piece.start.mixed(with: piece.end, by: 0.5), CGPoint(x: -along.y * step, y: along.x * step)
      )
      let isRightCovered: Bool = covers(middle.moved(by: aside))
      guard isRightCovered != covers(middle.moved(by: aside.negated)) else { continue }
      let side: Side = isRightCovered ? piece : Side(start: piece.end, end: piece.start)
      if seen.insert([Corner(side.start, grain), Corner(side.end, grain)]).inserted { outline.append(side) }
    }
    return Path(form: .elements(outline.joined(grain: grain)))
  }
}

private struct Side {
  let start: CGPoint
  let end: CGPoint

  /// How far a point is to the right of the side's line, times the side's length.
  func offset(of point: CGPoint) -> CGFloat { start.vector(to: end).cross(start.vector(to: point)) }

  /// Where `other` crosses or touches this side's line.
  func meetings(with other: Side, grain: CGFloat) -> [CGPoint] {
    let slack: CGFloat = grain * start.vector(to: end).length
    let (near, far): (CGFloat, CGFloat) = (offset(of: other.start), offset(of: other.end))
    if abs(near) <= slack || abs(far) <= slack {
      return (abs(near) <= slack ? [other.start] : []) + (abs(far) <= slack ? [other.end] : [])
    }
    return (near < 0) == (far < 0) ? [] : [other.start.mixed(with: other.end, by: near / (near - far))]
  }
}

/// A point on a grid so fine that only rounding errors share a place on it.
private struct Corner: Hashable {
  var x: Int
  var y: Int

  init(_ point: CGPoint, _ grain: CGFloat) {
    (x, y) = (Int((point.x / grain).rounded()), Int((point.y / grain).rounded()))
  }

  /// With itself first.
  var neighbourhood: [Corner] {
    [0, -1, 1].flatMap { down in
      [0, -1, 1].map { across in
        var corner: Corner = self
        (corner.x, corner.y) = (x + across, y + down)
        return corner
      }
    }
  }
}

extension [Side] {
  fileprivate func cutWhereTheyMeet(grain: CGFloat) -> [Side] {
    // Two sides work out their meeting differently, so all nearby results become the first of them.
    var known: [Corner: CGPoint] = [:]
    func settled(_ point: CGPoint) -> CGPoint {
      let corner: Corner = Corner(point, grain)
      if let found: CGPoint = corner.neighbourhood.lazy.compactMap({ known[$0] }).first { return found }
      known[corner] = point
      return point
    }
    return flatMap { (side: Side) -> [Side] in
      let along: CGPoint = side.start.vector(to: side.end)
      func fraction(_ point: CGPoint) -> CGFloat { side.start.vector(to: point).dot(along) / along.dot(along) }
      let cuts: [CGPoint] = flatMap { (other: Side) -> [CGPoint] in side.meetings(with: other, grain: grain) }
        .filter { fraction($0) > 0 && fraction($0) < 1 }.sorted { fraction($0) < fraction($1) }
      let points: [CGPoint] = ([side.start] + cuts + [side.end]).map(settled)
      return zip(points, points.dropFirst()).filter { $0 != $1 }.map(Side.init)
    }
  }

  fileprivate func joined(grain: CGFloat) -> [Path.Element] {
    var unused: [Corner: [Side]] = Dictionary(grouping: self) { Corner($0.start, grain) }
    var elements: [Path.Element] = []
    for start: CGPoint in map(\.start) where unused[Corner(start, grain)]?.isEmpty == false {
      elements.append(.move(to: start))
      var point: CGPoint = start
      while let next: Side = unused[Corner(point, grain)]?.popLast(), next.end != start {
        elements.append(.line(to: next.end))
        point = next.end
      }
      elements.append(.closeSubpath)
    }
    return elements
  }
}
