import SwiftUI
import Testing

@Suite struct PathTests {
  private let square: Path = Path(rect(0, 0, 100, 100))

  @Test func transformsApplyInTheDocumentedOrder() {
    let transform: CGAffineTransform = CGAffineTransform(translationX: 10, y: 0).rotated(by: .pi / 2).scaledBy(
      x: 2, y: 4)
    #expect(point(1, 1).applying(transform) == point(6, 2))
    #expect(point(6, 2).applying(transform.inverted()) == point(1, 1))
    #expect(rect(0, 0, 1, 1).applying(transform) == rect(6, 0, 4, 2))
    #expect(CGAffineTransform(scaleX: 0, y: 1).inverted() == CGAffineTransform(scaleX: 0, y: 1))
  }

  @Test func aProjectionIsUndoneByItsInverse() {
    var transform: ProjectionTransform = ProjectionTransform(CGAffineTransform(translationX: 0, y: 8))
    transform.m13 = 0.25
    #expect(point(4, 4).applying(transform) == point(2, 6))
    #expect(point(2, 6).applying(transform.inverted()) == point(4, 4))
  }

  @Test func boundsLeaveOutControlPoints() throws {
    #expect(try #require(Path("0 0 m 50 100 100 0 q")).boundingRect.rounded == rect(0, 0, 100, 50))
    #expect(try #require(Path("0 0 m 0 100 100 100 100 0 c")).boundingRect.rounded == rect(0, 0, 100, 75))
    #expect(Path().boundingRect.isNull)
  }

  @Test func aPathSurvivesBeingWrittenOut() {
    #expect(square.description == "0 0 m 100 0 l 100 100 l 0 100 l h")
    #expect(Path(square.description) == square)
    #expect(Path("0 m") == nil && Path("1 2") == nil && Path("x") == nil)
  }

  @Test func containmentFollowsTheFillRule() {
    var nested: Path = square
    nested.addRect(rect(25, 25, 50, 50))
    #expect([point(10, 10), point(50, 50), point(101, 50)].map { nested.contains($0) } == [true, true, false])
    #expect([point(10, 10), point(50, 50)].map { nested.contains($0, eoFill: true) } == [true, false])
    #expect(
      [point(15, 15), point(14, 14)].map { Path(ellipseIn: rect(0, 0, 100, 100)).contains($0) } == [true, false])
  }

  @Test func trimmingMeasuresLengthFromEachShapesStart() {
    #expect(square.trimmedPath(from: 0.125, to: 0.375).description == "50 0 m 100 0 l 100 50 l")
    let circle: Path = Path(ellipseIn: rect(0, 0, 100, 100))
    #expect(circle.trimmedPath(from: 0, to: 0.25).boundingRect.rounded == rect(50, 50, 50, 50))
    #expect(circle.trimmedPath(from: 0.125, to: 0.375).boundingRect.rounded == rect(14.6, 85.4, 70.7, 14.6))
    #expect(circle.trimmedPath(from: 0.5, to: 0.5).isEmpty && circle.trimmedPath(from: .nan, to: 1).isEmpty)
  }

  @Test func arcsTurnAsTheyDoInSwiftUI() {
    func bounds(to degrees: Double, clockwise: Bool) -> CGRect {
      Path {
        $0.addArc(center: .zero, radius: 10, startAngle: .zero, endAngle: .degrees(degrees), clockwise: clockwise)
      }
      .boundingRect.rounded
    }
    #expect(bounds(to: 90, clockwise: false) == rect(0, 0, 10, 10))
    #expect(bounds(to: -90, clockwise: true) == rect(0, -10, 10, 10))
    #expect(bounds(to: 180, clockwise: true) == rect(-10, -10, 20, 10))
    #expect([true, false].map { bounds(to: 360, clockwise: $0) } == [rect(-10, -10, 20, 20), rect(-10, -10, 20, 20)])
    #expect(bounds(to: 1e300, clockwise: false) == rect(-10, -10, 20, 20))
  }

  @Test(arguments: [100, -100] as [CGFloat])
  func anArcRoundsACorner(y: CGFloat) {
    var path: Path = Path()
    path.move(to: .zero)
    path.addArc(tangent1End: point(100, 0), tangent2End: point(100, y), radius: 20)
    #expect(path.boundingRect.rounded == rect(0, min(0, y / 5), 100, 20))
    #expect(path.currentPoint.map { CGRect(origin: $0, size: .zero).rounded.origin } == point(100, y / 5))
  }

  @Test func aStrokeHasItsCapsJoinsAndDashes() throws {
    let corner: Path = try #require(Path("0 0 m 100 0 l 100 100 l"))
    func covers(_ style: StrokeStyle, _ points: CGPoint...) -> [Bool] {
      points.map { corner.strokedPath(style).contains($0) }
    }
    let (tip, edge): (CGPoint, CGPoint) = (point(109, -9), point(106, -6))
    #expect(covers(StrokeStyle(lineWidth: 20), tip, point(-1, 0), point(80, 20)) == [true, false, false])
    #expect(covers(StrokeStyle(lineWidth: 20, lineJoin: .round), tip, edge) == [false, true])
    #expect(covers(StrokeStyle(lineWidth: 20, miterLimit: 1.4), edge, point(104, -4)) == [false, true])
    #expect(covers(StrokeStyle(lineWidth: 20, lineCap: .square), point(-9, 9)) == [true])
    #expect(covers(StrokeStyle(lineWidth: 20, lineCap: .round), point(-9, 9), point(-9, 0)) == [false, true])
    let dashed: StrokeStyle = StrokeStyle(lineWidth: 2, dash: [10], dashPhase: -5)
    #expect(covers(dashed, point(2, 0), point(7, 0), point(17, 0), point(100, 7)) == [false, true, false, true])
  }

  @Test func radiiShrinkToFit() {
    let capsule: Path = Path(roundedRect: rect(0, 0, 100, 20), cornerRadius: 500)
    #expect([point(2, 2), point(4, 4), point(11, 0.5)].map { capsule.contains($0) } == [false, true, true])
    #expect(Path(roundedRect: rect(0, 0, 100, 100), cornerRadius: -5) == square)
  }

  @Test func animatableDataInterpolatesAShape() {
    var shape: RotatedShape<RoundedRectangle> = RoundedRectangle(cornerRadius: 10).rotation(.zero)
    shape.animatableData.interpolate(
      towards: RoundedRectangle(cornerRadius: 30).rotation(.radians(2)).animatableData, amount: 0.25)
    #expect(shape.shape.cornerSize == CGSize(width: 15, height: 15) && shape.angle == .radians(0.5))
    #expect(AnimatablePair<Double, CGFloat>(3, 4).magnitudeSquared == 25)
  }
}
