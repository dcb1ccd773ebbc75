import SwiftUI
import Testing
import TrellisTesting

@MainActor @Suite struct StyleTests {
  private let red: [Int] = [255, 59, 48, 255]
  private let blue: [Int] = [0, 122, 255, 255]

  private func colors(of style: some ShapeStyle, at points: CGPoint...) -> [[Int]] {
    let paint: Paint = show { Rectangle().fill(style) }.shapes[0].paint
    return points.map { paint.color(at: $0).bytes }
  }

  @Test func aSchemeSetFurtherInStillChangesAnInheritedColor() {
    let host: TestHost = show { Rectangle().colorScheme(.dark).foregroundStyle(.red) }
    #expect(host.fills == [[255, 69, 58, 255]])
  }

  @Test func levelsTakeTheirOwnStylesOrFadeTheLast() {
    let host: TestHost = show {
      Group {
        Rectangle().fill(.secondary)
        Rectangle().fill(.tertiary)
        Rectangle().fill(.primary.opacity(0.2))
      }
      .foregroundStyle(.red, .blue)
    }
    #expect(host.fills == [blue, [0, 122, 255, 77], [255, 59, 48, 51]])
  }

  @Test func tintFallsBackToTheAccentColor() {
    let host: TestHost = show {
      Rectangle().fill(.tint)
      Rectangle().fill(.tint).accentColor(.accentColor).accentColor(.red)
      Rectangle().fill(.tint).tint(.red)
      Rectangle().fill(.tint).tint(nil).tint(.red)
      Rectangle().foregroundStyle(.tint).tint(.foreground).foregroundStyle(.red)
      Text("").background().backgroundStyle(.red)
    }
    #expect(host.fills == [blue, red, red, blue, red, red])
  }

  @Test func gradientsRunWhereTheySay() {
    let ramp: [Color] = [.black, .white]
    func greys(_ values: Int...) -> [[Int]] { values.map { [$0, $0, $0, 255] } }
    #expect(colors(of: Gradient(colors: ramp), at: point(9, -9), point(9, 40), point(9, 999)) == greys(0, 51, 255))
    #expect(
      colors(of: .radialGradient(colors: ramp, center: .center, startRadius: 10, endRadius: 60), at: point(170, 100))
        == greys(51))
    #expect(colors(of: .ellipticalGradient(colors: ramp), at: point(180, 100), point(150, 120)) == greys(51, 51))
    #expect(
      colors(of: .conicGradient(colors: ramp, center: .center), at: point(150, 150), point(150, 50)) == greys(64, 191))
    let quarter: AngularGradient = AngularGradient(colors: ramp, center: .center, endAngle: .degrees(90))
    #expect(colors(of: quarter, at: point(100, 100), point(150, 50)) == greys(255, 0))
  }

  @Test func aFadeToClearKeepsItsHue() {
    #expect(colors(of: Gradient(colors: [.blue, .clear]), at: point(0, 160)) == [[0, 122, 255, 51]])
  }

  @Test func aGradientWithNothingToShowIsAColor() {
    let host: TestHost = show {
      LinearGradient(colors: [], startPoint: .top, endPoint: .bottom)
      LinearGradient(colors: [.red], startPoint: .top, endPoint: .bottom)
      RadialGradient(colors: [.red, .blue], center: .center, startRadius: .nan, endRadius: 1)
    }
    #expect(host.fills == [[0, 0, 0, 0], red, blue])
  }

  @Test func aNewForegroundRunsNoBody() {
    let color: Driver<Color> = Driver(.red)
    let host: TestHost = show { Driven(color) { Counter("n").foregroundStyle($0.gradient) } }
    #expect(host.bodies { color.value = .blue } == 1)
    #expect(host.texts == ["n 0"])
  }
}
