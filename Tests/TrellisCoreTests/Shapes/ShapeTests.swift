import SwiftUI
import Testing
import TrellisTesting

@MainActor @Suite struct ShapeTests {
  private struct Triangle: Shape {
    var lean: CGFloat = 0.5

    var animatableData: CGFloat {
      get { lean }
      set { lean = newValue }
    }

    func path(in rect: CGRect) -> Path {
      Path { $0.addLines([point(rect.width * lean, 0), point(rect.maxX, rect.maxY), point(0, rect.maxY)]) }
    }
  }

  private func frame(_ view: some View) throws -> CGRect {
    try show { view.accessibilityIdentifier("it") }.frame(of: "it")
  }

  @Test func shapesAndPathsTakeTheProposalAndIdeallyTenByTen() throws {
    for shape: AnyShape in [
      AnyShape(.rect), AnyShape(.capsule), AnyShape(.ellipse), AnyShape(Triangle()), AnyShape(Path()),
    ] {
      #expect(try frame(shape) == rect(0, 0, 300, 200))
      #expect(try frame(shape.fixedSize()) == rect(145, 95, 10, 10))
    }
  }

  @Test func aCircleIsASquareOfTheSmallerSide() throws {
    #expect(try frame(Circle()) == rect(50, 0, 200, 200))
    #expect(try frame(Circle().trim(to: 0.5).stroke(.red)) == rect(50, 0, 200, 200))
    #expect(try frame(Circle().strokeBorder(lineWidth: 9)) == rect(50, 0, 200, 200))
    #expect(try frame(Circle().fixedSize()) == rect(145, 95, 10, 10))
    #expect(try frame(Circle().frame(width: 40).fixedSize()) == rect(130, 80, 40, 40))
  }

  @Test func aRectangleAnswersZeroAndInfinityWithThemselves() {
    let host: TestHost = show { Rectangle() }
    #expect(host.viewGraph.contentSize(for: .zero) == .zero)
    #expect(host.viewGraph.contentSize(for: .infinity) == CGSize(width: CGFloat.infinity, height: .infinity))
  }

  @Test func aStrokeStraddlesTheEdgeAndABorderStaysInside() {
    let host: TestHost = show {
      ZStack {
        Rectangle().stroke(.red, lineWidth: 10)
        Rectangle().stroke(lineWidth: 10)
        RoundedRectangle(cornerRadius: 20).fill(.blue).strokeBorder(.red, lineWidth: 10)
        Color.clear.border(.red, width: 4)
      }
      .frame(width: 100, height: 50)
    }
    let (outer, own): (CGRect, CGRect) = (rect(-5, -5, 110, 60), rect(0, 0, 100, 50))
    #expect(host.shapes.map(\.bounds) == [outer, outer, own, own, own])
    #expect(host.shapes[3].path == Path(roundedRect: rect(5, 5, 90, 40), cornerRadius: 15))
  }

  @Test func derivedShapesMoveOnlyThePath() {
    func bounds(_ shape: some Shape) -> CGRect { shape.path(in: rect(0, 0, 100, 50)).boundingRect.rounded }
    #expect(bounds(Rectangle().offset(x: 3, y: 4)) == rect(3, 4, 100, 50))
    #expect(bounds(Rectangle().scale(0.5, anchor: .bottomTrailing)) == rect(50, 25, 50, 25))
    #expect(bounds(Rectangle().rotation(.degrees(90))) == rect(25, -25, 50, 100))
    #expect(bounds(Rectangle().transform(CGAffineTransform(scaleX: 2, y: 1))) == rect(0, 0, 200, 50))
    #expect(bounds(Circle().size(width: 10, height: 10)) == rect(0, 0, 10, 10))
    #expect(bounds(Circle().inset(by: 5).inset(by: 100)) == rect(50, 25, 0, 0))
  }

  @Test func shapesAreHitByTheirPaths() {
    #expect(hits(Circle(), at: .zero, point(69, 69), point(73, 73)) == [true, true, false])
    #expect(hits(Circle().stroke(lineWidth: 10).frame(width: 100), at: .zero, point(53, 0)) == [false, true])
    #expect(hits(Triangle(), at: point(0, -90), point(-100, -90)) == [true, false])
    #expect(hits(Circle().fill(.clear), at: .zero) == [false])
  }

  @Test func leadingCornersFollowTheLayoutDirection() {
    let tab: some View = UnevenRoundedRectangle(topLeadingRadius: 100)
    #expect(hits(tab, at: point(-145, -95), point(145, -95)) == [false, true])
    #expect(
      hits(tab.environment(\.layoutDirection, .rightToLeft), at: point(-145, -95), point(145, -95)) == [true, false])
  }

  @Test func badNumbersAreReportedAndNotDrawn() {
    let host: TestHost = show {
      Triangle(lean: .nan)
      Circle().stroke(style: StrokeStyle(dash: [-1]))
      Circle().stroke(style: StrokeStyle(dash: [1e-9, 0]))
    }
    #expect(host.shapes.map(\.stroke) == [StrokeStyle()])
    #expect(
      host.summaries == [
        "A path has a point that is infinite or not a number, so it is not drawn.",
        "A stroke's width or dashes are negative, infinite or not a number, so it is not drawn.",
      ])
  }
}
