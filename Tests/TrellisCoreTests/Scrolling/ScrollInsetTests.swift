import SwiftUI
import Testing
import TrellisCore
import TrellisTesting

@MainActor @Suite struct ScrollInsetTests {
  private func fills(in host: TestHost) -> [CGRect] {
    host.viewGraph.nextFrame().items.map { $0.frame.clipped(to: $0.clip) }.filter { $0.height == 100 }
  }

  @Test(arguments: [false, true], [false, true]) func neighboursShowInTheMarginsOfACarousel(
    isLazy: Bool, isPadding: Bool
  ) throws {
    let host: TestHost = show {
      let carousel: some View = cards(spacing: 10, isLazy: isLazy).scrollTargetBehavior(.viewAligned)
      if isPadding { carousel.safeAreaPadding(.horizontal, 40) } else { carousel.contentMargins(.horizontal, 40) }
    }
    #expect(fills(in: host) == [rect(40, 50, 220, 100), rect(270, 50, 30, 100)])
    host.scroll(at: CGPoint(x: 5, y: 100), by: sideways(1))
    host.rest()
    #expect(fills(in: host) == [rect(0, 50, 30, 100), rect(40, 50, 220, 100), rect(270, 50, 30, 100)])
    host.press(.end)
    #expect(try host.left(ofCard: 9) == 40)
  }

  @Test func marginsAcrossTheAxisNarrowTheContentAndCanBeForIndicatorsAlone() throws {
    let host: TestHost = show {
      column().contentMargins(20, for: .scrollContent).contentMargins(.top, 50, for: .scrollIndicators)
    }
    #expect(try host.frame(of: "row 0") == rect(20, 20, 260, 20))
    #expect(host.viewGraph.nextFrame().items.last?.frame.origin == CGPoint(x: 291, y: 50))
  }

  @Test func aRulerWithNoRoomBetweenItsMarginsStillSteps() throws {
    let host: TestHost = show {
      cards(100, width: 10).scrollTargetBehavior(.viewAligned).safeAreaPadding(.horizontal, 150)
    }
    host.scroll(by: sideways(60))
    host.rest()
    #expect(try host.left(ofCard: 1) == 150)
  }

  @Test func elsewhereSafeAreaPaddingPadsAndCanBeIgnored() throws {
    let host: TestHost = show {
      ZStack {
        box("inside", nil, nil)
        box("wide", nil, nil).ignoresSafeArea(edges: .horizontal)
      }
      .safeAreaPadding(10).safeAreaPadding(.leading)
    }
    #expect(try host.frames("inside", "wide") == [rect(26, 10, 264, 180), rect(0, 10, 300, 180)])
  }

  @Test func contentScrollsUnderABarButNotInATerminal() {
    func texts(_ theme: TestHost.Theme) -> [String] {
      let host: TestHost = show(theme: theme) {
        ScrollView { VStack(spacing: 0) { ForEach(0..<50) { Text("\($0)").frame(height: 32) } } }
          .safeAreaInset(edge: .top, spacing: 0) { Text("Bar").frame(height: 32) }
      }
      host.scroll(by: downwards(32))
      return host.texts
    }
    #expect(texts(.desktop).contains("0") && !texts(.terminal).contains("0"))
  }

  @Test func headersArePinnedInsideTheMargins() throws {
    let host: TestHost = show {
      ScrollView {
        LazyVStack(spacing: 0, pinnedViews: .sectionHeaders) {
          Section {
            ForEach(0..<50) { Text("\($0)") }
          } header: {
            box("header")
          }
        }
      }
      .safeAreaPadding(.top, 30)
    }
    host.scroll(by: downwards(100))
    #expect(try host.frame(of: "header").minY == 30)
  }

  @Test func unclippedContentShowsOutsideButTakesNoInputThere() throws {
    let host: TestHost = show { cards(isLazy: true).scrollClipDisabled().frame(width: 100) }
    #expect(fills(in: host) == [rect(100, 50, 100, 100), rect(200, 50, 100, 100)])
    host.scroll(at: CGPoint(x: 250, y: 100), by: sideways(50))
    #expect(try host.left(ofCard: 0) == 100)
  }
}
