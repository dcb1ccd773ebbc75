import SwiftUI

/// A closed outline on the projection.
struct Ring {
  let points: [MKMapPoint]
  let bounds: MKMapRect

  init(_ points: [MKMapPoint]) {
    self.points = points
    bounds = MKMapRect(around: points)
  }
}

// Close up, a figure is millions of points across, which is more than a renderer's fixed-point numbers hold. So each is
// cut at the sides of a box a little larger than the view, one side at a time.
extension Viewport {
  /// A side of the box, by how far inside it a point is.
  private typealias Side = (CGPoint) -> CGFloat

  private var sides: [Side] {
    let margin: CGFloat = 32
    return [{ $0.x + margin }, { $0.y + margin }, { size.width + margin - $0.x }, { size.height + margin - $0.y }]
  }

  func path(around rings: [Ring]) -> Path {
    var path: Path = Path()
    for ring in rings {
      for shift in shifts(for: ring.bounds) {
        let corners: [CGPoint] = [ring.bounds.origin, MKMapPoint(x: ring.bounds.maxX, y: ring.bounds.maxY)].map {
          place($0, shift: shift)
        }
        var points: [CGPoint] = ring.points.map { place($0, shift: shift) }
        for side in sides where corners.contains(where: { side($0) < 0 }) {
          points = Self.pieces(of: points + points.prefix(1), inside: side).flatMap { $0 }
        }
        guard points.count > 2 else { continue }
        path.addLines(points)
        path.closeSubpath()
      }
    }
    return path
  }

  func path(along points: [MKMapPoint]) -> Path {
    var path: Path = Path()
    for shift in shifts(for: MKMapRect(around: points)) {
      var lines: [[CGPoint]] = [points.map { place($0, shift: shift) }]
      for side in sides { lines = lines.flatMap { Self.pieces(of: $0, inside: side) } }
      for line in lines { path.addLines(line) }
    }
    return path
  }

  /// The stretches of a line that are inside. Joined up, those of a closed line are the outline of what is inside.
  private static func pieces(of line: [CGPoint], inside side: Side) -> [[CGPoint]] {
    var pieces: [[CGPoint]] = []
    var piece: [CGPoint] = []
    var last: (point: CGPoint, depth: CGFloat)? = nil
    for point in line {
      let depth: CGFloat = side(point)
      if let last, (last.depth < 0) != (depth < 0) {
        let share: CGFloat = last.depth / (last.depth - depth)
        piece.append(
          CGPoint(
            x: last.point.x + (point.x - last.point.x) * share, y: last.point.y + (point.y - last.point.y) * share))
        if depth < 0 {
          pieces.append(piece)
          piece = []
        }
      }
      if depth >= 0 { piece.append(point) }
      last = (point, depth)
    }
    return piece.isEmpty ? pieces : pieces + [piece]
  }
}
