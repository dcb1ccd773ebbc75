import Foundation

/// A path reduced to straight edges, with each subpath closed, for asking what is inside it.
package struct Polygons {
  private(set) var edges: [(start: CGPoint, end: CGPoint)] = []

  package init(_ path: Path, transform: ProjectionTransform? = nil) {
    for subpath: Subpath in path.subpaths {
      let points: [CGPoint] = transform.map { subpath.points.compactMap($0.project) } ?? subpath.points
      for index: Int in points.indices { edges.append((points[index], points[(index + 1) % points.count])) }
    }
  }

  package func contains(_ point: CGPoint, eoFill: Bool) -> Bool {
    spans(at: point.y, eoFill: eoFill).contains { $0.contains(point.x) }
  }

  /// The parts of a horizontal line that are inside, from left to right.
  package func spans(at y: CGFloat, eoFill: Bool) -> [Range<CGFloat>] {
    var crossings: [(x: CGFloat, direction: Int)] = []
    for (start, end) in edges where (start.y <= y) != (end.y <= y) {
      let x: CGFloat = start.x + (y - start.y) / (end.y - start.y) * (end.x - start.x)
      if !x.isNaN { crossings.append((x, start.y < end.y ? 1 : -1)) }
    }
    crossings.sort { $0.x < $1.x }
    var winding: Int = 0
    return zip(crossings, crossings.dropFirst()).compactMap { crossing, next in
      winding += crossing.direction
      return (eoFill ? winding & 1 : winding) != 0 ? crossing.x..<next.x : nil
    }
  }
}
