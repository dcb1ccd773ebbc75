import SwiftUI
import Testing
import TrellisTesting

@MainActor @Suite struct ColorSchemeTests {
  private struct SchemeName: View {
    @Environment(\.colorScheme) private var scheme: ColorScheme

    var body: some View { Text(scheme == .dark ? "dark" : "light") }
  }

  @Test func viewsFollowTheSystemAndKeepTheirState() throws {
    let host: TestHost = show {
      SchemeName()
      SchemeName().colorScheme(.light)
      Counter("n")
    }
    try host.tap("n")
    _ = host.viewGraph.nextFrame()
    host.viewGraph.scheme.system = .dark
    let frame: Frame = host.viewGraph.nextFrame()
    #expect(host.texts == ["dark", "light", "n 1"])
    #expect(host.runs.map(\.color.red) == [1, 0, 1])
    #expect(frame.damage == [rect(0, 0, 300, 200)])
    #expect(frame.background.red < 0.2)
  }

  @Test func aPreferenceReachesTheWholeWindowWhileItsViewIsThere() {
    let wishes: Driver<Bool> = Driver(true)
    let host: TestHost = show {
      SchemeName()
      Driven(wishes) { if $0 { Color.red.preferredColorScheme(.dark) } }
    }
    #expect(host.texts == ["dark"])
    #expect(host.viewGraph.scheme.preferred == .dark)
    wishes.set(false, in: host)
    #expect(host.texts == ["light"])
    #expect(host.viewGraph.scheme.preferred == nil)
  }

  @Test func theOuterPreferenceWins() {
    let outer: Driver<ColorScheme?> = Driver(.light)
    let host: TestHost = show { Driven(outer) { SchemeName().preferredColorScheme(.dark).preferredColorScheme($0) } }
    #expect(host.texts == ["light"])
    outer.set(nil, in: host)
    #expect(host.texts == ["dark"])
  }
}
