import SwiftUI
import Testing
import TrellisTesting

@MainActor @Test(arguments: [TestHost.Theme.desktop, .phone, .terminal])
func aClickChoosesStars(theme: TestHost.Theme) throws {
  struct Review: View {
    @State private var stars: Int = 1

    var body: some View { Rating(value: $stars) }
  }
  let host: TestHost = TestHost(Review(), theme: theme)
  try host.tap("3/5")
  #expect(host.texts.joined() == "★★★☆☆")
}

@MainActor @Test func aDragFillsTheMeterAndMeasuresNothing() {
  struct Volume: View {
    @State private var level: Double = 0

    var body: some View { Meter(fraction: $level) }
  }
  let host: TestHost = TestHost(Volume(), size: CGSize(width: 200, height: 100))
  let measurements: Int = host.viewGraph.services.measurements
  host.drag(from: CGPoint(x: 10, y: 50), to: CGPoint(x: 150, y: 50))
  #expect(host.viewGraph.wholeFrame.items.map(\.frame) == [CGRect(x: 0, y: 42, width: 150, height: 16)])
  #expect(host.viewGraph.services.measurements == measurements)
}

@MainActor @Test func eachStepPressesTheButton() {
  struct Counter: View {
    @State private var count: Int = 0

    var body: some View { Button("Count: \(count)") { count += 1 } }
  }
  let host: ScriptHost = ScriptHost { ViewGraph(Counter(), host: $0) }
  #expect(host.step() == ["Count: 1"])
  #expect(host.step() == ["Count: 2"])
}
