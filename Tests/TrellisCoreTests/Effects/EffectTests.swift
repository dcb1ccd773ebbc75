import SwiftUI
import Testing
import TrellisTesting

@MainActor @Suite struct EffectTests {
  private let bar: some View = box("bar", 100, 20)

  @Test func transformsMoveSemanticsAndNotLayout() throws {
    func frames(_ view: some View) throws -> [CGRect] {
      try show { view.accessibilityIdentifier("outer") }.frames("bar", "outer").map(\.rounded)
    }
    let own: CGRect = rect(100, 90, 100, 20)
    #expect(try frames(bar.scaleEffect(2, anchor: .topLeading)) == [rect(100, 90, 200, 40), own])
    #expect(try frames(bar.rotationEffect(.degrees(90))) == [rect(140, 50, 20, 100), own])
    #expect(
      try frames(bar.offset(x: 10).rotationEffect(.degrees(90)).scaleEffect(0.5)) == [rect(145, 80, 10, 50), own])
    #expect(try frames(bar.transformEffect(CGAffineTransform(translationX: 3, y: 4))) == [rect(103, 94, 100, 20), own])
    #expect(
      try frames(bar.rotation3DEffect(.degrees(60), axis: (0, 1, 0), perspective: 0)) == [rect(125, 90, 50, 20), own])
    // The near edge is 25 in front of a viewer who is 100 away, and the far one as much behind.
    #expect(try frames(bar.rotation3DEffect(.degrees(30), axis: (0, 1, 0)))[0] == rect(92.3, 86.7, 92.4, 26.7))
  }

  @Test func aGeometryEffectIsToldTheSize() throws {
    struct Shift: GeometryEffect {
      var animatableData: CGFloat

      func effectValue(size: CGSize) -> ProjectionTransform {
        ProjectionTransform(CGAffineTransform(translationX: size.width * animatableData, y: 0))
      }
    }
    #expect(try show { bar.modifier(Shift(animatableData: 0.5)) }.frame(of: "bar") == rect(150, 90, 100, 20))
  }

  @Test func hitsRespectEffects() {
    #expect(hits(bar.rotationEffect(.degrees(90)), at: point(0, 45), point(45, 0)) == [true, false])
    #expect(hits(bar.scaleEffect(2), at: point(95, 15), point(105, 0)) == [true, false])
    #expect(
      hits(bar.rotation3DEffect(.degrees(30), axis: (0, 1, 0)), at: point(-55, 12), point(33, 9.5)) == [true, false])
    #expect(hits(bar.clipShape(.circle), at: .zero, point(9, 9)) == [true, false])
    #expect(hits(bar.mask(alignment: .leading) { Circle() }, at: point(-40, 0), .zero) == [true, false])
    #expect(hits(bar.shadow(radius: 9).blur(radius: 9).opacity(0.1), at: .zero, point(0, 12)) == [true, false])
    #expect(hits(bar.opacity(0), at: .zero) + hits(bar.scaleEffect(0), at: .zero) == [false, false])
    #expect(hits(Color.clear.contentShape(.circle), at: .zero, point(120, 0)) == [true, false])
    #expect(hits(bar.allowsHitTesting(false), at: .zero) == [false])
  }

  @Test func aTransformedScrollViewTakesTheWheelWhereItShows() throws {
    let host: TestHost = show { ScrollView { box("tall", 50, 500) }.frame(height: 100).scaleEffect(2) }
    host.scroll(at: point(110, 10), by: CGSize(width: 0, height: 10))
    #expect(try host.frame(of: "tall") == rect(100, -20, 100, 1000))
  }

  @Test func opacityReachesEachItemUnlessTheyAreAGroup() {
    let pair: some View = ZStack {
      Color.red
      Color.blue
    }
    #expect(show { pair.opacity(0.5) }.items.count == 2)
    #expect(show { pair.compositingGroup().opacity(0.5) }.items.count == 1)
  }

  @Test func damageGoesThroughEffectsAndCoversOnlyWhatChanged() {
    let state: Driver<(Color, Double)> = Driver((.red, 90))
    let host: TestHost = show {
      Driven(state) { color, degrees in
        HStack(spacing: 0) {
          color.frame(width: 20)
          Color.green
        }
        .frame(width: 100, height: 20).cornerRadius(4).rotationEffect(.degrees(degrees))
      }
    }
    _ = host.viewGraph.nextFrame()
    state.value.0 = .blue
    #expect(host.viewGraph.nextFrame().damage == [rect(140, 50, 20, 20)])
    state.value.1 = 180
    #expect(
      host.viewGraph.nextFrame().damage
        == [rect(140, 50, 20, 20), rect(180, 90, 20, 20), rect(140, 70, 20, 80), rect(100, 90, 80, 20)])
  }

  @Test func aShadowShowsThoughItsViewIsOutside() {
    #expect(show { bar.shadow(radius: 1, y: 200).offset(y: -200) }.viewGraph.nextFrame().items.count == 1)
    #expect(show { bar.shadow(radius: 1).offset(y: -200) }.viewGraph.nextFrame().items.isEmpty)
  }

  @Test func changingAnEffectMeasuresNothingAndCostsTheSameAmongMany() {
    func cost(among count: Int) -> [Int] {
      let angle: Driver<Double> = Driver(1)
      let host: TestHost = show {
        ZStack {
          ForEach(0..<count, id: \.self) { _ in Circle().opacity(0.5) }
          Driven(angle) { Capsule().fill(.red).opacity(1 / $0).rotationEffect(.radians($0)).shadow(radius: $0) }
        }
      }
      let measurements: Int = host.viewGraph.services.measurements
      angle.set(2, in: host)
      return [host.viewGraph.services.measurements - measurements, host.lastUpdate.attributesVisited]
    }
    #expect(cost(among: 5)[0] == 0)
    #expect(cost(among: 500) == cost(among: 5))
  }

  @Test func aBadNumberIsReportedAndHasNoEffect() throws {
    let host: TestHost = show { bar.scaleEffect(.nan).blur(radius: .infinity).blur(radius: -1) }
    #expect(host.items.map(\.bounds) == [rect(100, 90, 100, 20)])
    #expect(
      host.summaries.sorted()
        == ["blur", "scaleEffect"].map { "A value given to \($0) is infinite or not a number, so it has no effect." })
  }
}
