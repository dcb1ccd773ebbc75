import SwiftUI
import Testing
import TrellisCore
import TrellisTesting

@MainActor @Suite struct VisualEffectTests {
  private func rows(@ViewBuilder _ row: @escaping (Int) -> some View) -> TestHost {
    show(tracing: false) { ScrollView { LazyVStack(spacing: 0) { ForEach(0..<1000, id: \.self, content: row) } } }
  }

  @Test func effectsLookLikeTheModifiersOfTheSameNames() {
    let effect: TestHost = show {
      box("a", 40, 20).visualEffect { content, proxy in
        content.scaleEffect(2).rotationEffect(.degrees(90)).opacity(0.5).blur(radius: proxy.size.height).grayscale(1)
      }
    }
    let modified: TestHost = show {
      box("a", 40, 20).scaleEffect(2).rotationEffect(.degrees(90)).opacity(0.5).blur(radius: 20).grayscale(1)
    }
    #expect(effect.displayList() == modified.displayList())
  }

  @Test func anEffectFollowsAScrollWithNoBodyAndMovesClicks() throws {
    let log: Log = Log()
    let host: TestHost = show {
      ScrollView {
        box("sticky", 100, 20).onTapGesture { log.add("tap") }
          .visualEffect { $0.offset(y: -min(0, $1.frame(in: .scrollView).minY)) }
        Spacer().frame(height: 1000)
      }
      .contentMargins(.top, 30)
    }
    #expect(host.bodies { host.scroll(by: downwards(300)) } == 0)
    #expect(try host.frame(of: "sticky").minY == 30)
    try host.tap("sticky")
    #expect(log.take() == ["tap"])
  }

  @Test func aChangeOfStateIsAnimated() throws {
    let scale: Driver<CGFloat> = Driver(1)
    let host: TestHost = show {
      Driven(scale) { scale in box("a", 40).visualEffect { content, _ in content.scaleEffect(scale) } }
    }
    withAnimation(.linear(duration: 1)) { scale.value = 3 }
    host.advance(by: .milliseconds(500))
    #expect(try host.widths("a") == [80])
  }

  @Test func anInteractiveTransitionMixesItsPhasesWithoutRunningItsClosure() throws {
    var runs: Int = 0
    let host: TestHost = rows { row in
      box("\(row)", 100, 80).scrollTransition(.interactive(timingCurve: .linear)) { content, phase in
        if row == 1 { runs += 1 }
        return content.offset(x: phase.value * 40)
      }
    }
    #expect(try host.frames("0", "1", "2").map(\.minX) == [100, 100, 120])
    host.scroll(by: downwards(20))
    #expect(try host.frames("0", "1", "2").map(\.minX) == [90, 100, 110])
    #expect(runs == 3 && host.lastUpdate.attributesVisited < 200)
  }

  @Test func anAnimatedTransitionStartsAtItsThreshold() throws {
    let host: TestHost = rows { row in
      box("\(row)", 100, 80).scrollTransition(
        topLeading: .animated(.linear(duration: 1)).threshold(.visible(0.75)), bottomTrailing: .identity
      ) { $0.offset(x: $1.value * 40) }
    }
    host.advance(by: .seconds(5))
    host.scroll(by: downwards(20))
    #expect(try host.frames("0", "2").map(\.minX) == [100, 100] && !host.isAnimating)
    host.scroll(by: downwards(1))
    host.advance(by: .milliseconds(500))
    #expect(try host.frame(of: "0").minX == 80)
  }

  @Test func aCentredThresholdLeavesOneViewAlone() throws {
    let host: TestHost = rows { row in
      box("\(row)", 100, 40).scrollTransition(.interactive(timingCurve: .linear).threshold(.centered)) {
        $0.offset(x: $1.value * 30)
      }
    }
    #expect(try host.frames("1", "2", "3").map { $0.minX.rounded() } == [90, 100, 110])
  }

  @Test func aNewViewInAGeometryGroupMovesWithIt() throws {
    func left(isGrouped: Bool) throws -> CGFloat {
      let isOn: Driver<Bool> = Driver(false)
      let host: TestHost = show {
        Driven(isOn) { isOn in
          let card: some View = box("card", 40).overlay { if isOn { box("badge", 40) } }
          Group { if isGrouped { card.geometryGroup() } else { card } }.offset(x: isOn ? 100 : 0)
        }
      }
      withAnimation(.linear(duration: 1)) { isOn.value = true }
      host.advance(by: .milliseconds(500))
      return try host.frame(of: "badge").minX
    }
    #expect(try left(isGrouped: true) == 180 && left(isGrouped: false) == 230)
  }
}
