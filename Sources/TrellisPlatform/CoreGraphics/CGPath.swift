import Foundation
import TrellisCore

/// Stands in for Core Graphics' path, by holding a `Path`.
public class CGPath: Equatable {
  fileprivate(set) var path: Path

  init(_ path: Path, transform: CGAffineTransform? = nil) {
    self.path = transform.map(path.applying) ?? path
  }

  /// Creates a rectangle.
  public convenience init(rect: CGRect, transform: UnsafePointer<CGAffineTransform>?) {
    self.init(Path(rect), transform: transform?.pointee)
  }

  /// Creates an ellipse.
  public convenience init(ellipseIn rect: CGRect, transform: UnsafePointer<CGAffineTransform>?) {
    self.init(Path(ellipseIn: rect), transform: transform?.pointee)
  }

  public var isEmpty: Bool { path.isEmpty }
  public var currentPoint: CGPoint { path.currentPoint ?? .zero }
  /// The smallest rectangle that holds the path, not counting control points.
  public var boundingBoxOfPath: CGRect { path.boundingRect }
  /// The smallest rectangle that holds the path's points, control points too.
  public var boundingBox: CGRect { CGRect(around: path.elements.flatMap(\.points)) }

  public func contains(_ point: CGPoint) -> Bool { path.contains(point) }

  public static func == (first: CGPath, second: CGPath) -> Bool { first.path == second.path }
}

/// A `CGPath` that can be added to, as a `Path` can.
public final class CGMutablePath: CGPath {
  public init() { super.init(Path()) }

  public func move(to point: CGPoint) { path.move(to: point) }
  public func addLine(to point: CGPoint) { path.addLine(to: point) }
  public func addLines(between points: [CGPoint]) { path.addLines(points) }
  public func addQuadCurve(to end: CGPoint, control: CGPoint) { path.addQuadCurve(to: end, control: control) }
  public func addCurve(to end: CGPoint, control1: CGPoint, control2: CGPoint) {
    path.addCurve(to: end, control1: control1, control2: control2)
  }
  public func addArc(center: CGPoint, radius: CGFloat, startAngle: CGFloat, endAngle: CGFloat, clockwise: Bool) {
    path.addArc(
      center: center, radius: radius, startAngle: .radians(startAngle), endAngle: .radians(endAngle),
      clockwise: clockwise)
  }
  public func addArc(tangent1End: CGPoint, tangent2End: CGPoint, radius: CGFloat) {
    path.addArc(tangent1End: tangent1End, tangent2End: tangent2End, radius: radius)
  }
  public func addRect(_ rect: CGRect) { path.addRect(rect) }
  public func addEllipse(in rect: CGRect) { path.addEllipse(in: rect) }
  public func addPath(_ other: CGPath, transform: CGAffineTransform = .identity) {
    path.addPath(other.path, transform: transform)
  }
  public func closeSubpath() { path.closeSubpath() }
}

extension Path {
  /// Creates a path from Core Graphics'.
  public init(_ path: CGPath) { self = path.path }

  /// The path as Core Graphics has it.
  public var cgPath: CGPath { CGPath(self) }
}
