import SwiftUI
import Testing
import TrellisTesting

@MainActor
struct NavigationCostTests {
  private struct ValuePage: View {
    let depth: Int
    @State private var taps: Int = 0

    var body: some View {
      VStack {
        NavigationLink("Next", value: depth + 1)
        Button("Taps \(taps)") { taps += 1 }
      }
      .navigationTitle("Page \(depth)")
      .navigationBarTitleDisplayMode(depth.isMultiple(of: 2) ? .inline : .automatic)
      .navigationDestination(for: String.self) { Text($0) }
    }
  }

  private struct ViewPage: View {
    let depth: Int

    var body: some View { NavigationLink("Next") { ViewPage(depth: depth + 1) }.navigationTitle("Page \(depth)") }
  }

  private struct Root: View {
    var body: some View { ValuePage(depth: 0).navigationDestination(for: Int.self) { ValuePage(depth: $0) } }
  }

  private func host(_ view: some View, theme: TestHost.Theme = .desktop) -> TestHost {
    TestHost(view, size: CGSize(width: 320, height: 400), theme: theme, tracing: false)
  }

  @Test(arguments: [TestHost.Theme.desktop, .phone], [true, false])
  func aPushCostsTheSameAtAnyDepth(theme: TestHost.Theme, isByValue: Bool) throws {
    let host: TestHost =
      isByValue
      ? host(NavigationStack { Root() }, theme: theme) : host(NavigationStack { ViewPage(depth: 0) }, theme: theme)
    let costs: [TestHost.UpdateStatistics] = try (0..<76).map { _ in
      try host.tap("Next")
      return host.lastUpdate
    }
    #expect(host.texts.contains("Page 76"))
    #expect(costs[75].bodiesRun == costs[11].bodiesRun)
    #expect(costs[75].attributesVisited < costs[11].attributesVisited + 200)
  }

  @Test func aDeepPathKeepsTheStateOfEveryPage() throws {
    let path: Box<[Int]> = Box(Array(1...9))
    let host: TestHost = host(Live { NavigationStack(path: path.binding) { Root() } })
    try host.tap("Taps 0")
    for depth: Int in [70, 65, 64, 17, 16] {
      path.value = Array(1...depth)
      host.update()
      #expect(host.texts == ["Back", "Page \(depth)", "Next", "Taps 0"])
    }
    host.press(Array(repeating: .escape, count: 7))
    #expect(host.texts == ["Back", "Page 9", "Next", "Taps 1"])
  }

  @Test func anEqualValueOfAnotherTypeGetsItsOwnPage() {
    let path: Box<NavigationPath> = Box(NavigationPath([1]))
    let host: TestHost = show {
      NavigationStack(path: path.binding) {
        Root().navigationDestination(for: Double.self) { _ in Text("Fraction") }
      }
    }
    path.value = NavigationPath([1.0])
    host.update()
    #expect(host.texts == ["Back", "Fraction"])
  }
}
