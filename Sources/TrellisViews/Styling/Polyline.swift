import Foundation
import TrellisCore

/// A few joined lines, in fractions of the frame. Controls draw their marks with these, and so need no icons installed.
struct Polyline: Shape, Equatable {
  let points: [CGPoint]

  static let tick: Polyline = Polyline((0.25, 0.53), (0.43, 0.72), (0.75, 0.3))
  static let down: Polyline = Polyline((0.15, 0.35), (0.5, 0.7), (0.85, 0.35))
  static let left: Polyline = Polyline((0.65, 0.15), (0.3, 0.5), (0.65, 0.85))
  static let right: Polyline = Polyline((0.35, 0.15), (0.7, 0.5), (0.35, 0.85))
  static let dash: Polyline = Polyline((0.28, 0.5), (0.72, 0.5))
  static let level: Polyline = Polyline((0, 0.5), (1, 0.5))

  private init(_ points: (x: CGFloat, y: CGFloat)...) {
    self.points = points.map { CGPoint(x: $0.x, y: $0.y) }
  }

  static func pen(width: CGFloat) -> StrokeStyle { StrokeStyle(lineWidth: width, lineCap: .round, lineJoin: .round) }

  func path(in rect: CGRect) -> Path {
    Path { $0.addLines(points.map { CGPoint(x: rect.minX + $0.x * rect.width, y: rect.minY + $0.y * rect.height) }) }
  }
}
