import SwiftUI
import Testing
import TrellisCore
import TrellisTesting

@MainActor @Suite struct ScrollTargetTests {
  /// Hides a header 75 points high wholly, or not at all.
  private struct HeaderSnap: ScrollTargetBehavior {
    var note: (TargetContext) -> Void = { _ in }

    func updateTarget(_ target: inout ScrollTarget, context: TargetContext) {
      note(context)
      if target.rect.minY < 75 { target.rect = .zero }
    }
  }

  @Test(arguments: [false, true]) func aNotchOrAnArrowGlidesOnePage(isLazy: Bool) throws {
    let host: TestHost = show { cards(isLazy: isLazy).scrollTargetBehavior(.paging) }
    host.scroll(by: downwards(60))
    #expect(try host.left(ofCard: 0) == 0 && host.isAnimating)
    host.advance(by: .milliseconds(100))
    #expect(try host.left(ofCard: 0) == -143)
    #expect(host.lastUpdate.bodiesRun == 0)
    host.press(.rightArrow)
    host.press(.rightArrow)
    host.press(.leftArrow)
    host.rest()
    #expect(try host.left(ofCard: 2) == 0 && !host.isAnimating)
    host.press(.end)
    host.scroll(by: sideways(60))
    #expect(try host.left(ofCard: 9) == 0 && !host.isAnimating)
    #expect(host.diagnostics.isEmpty)
  }

  @Test func theFramesOfANotchThatAHostSpreadsAreNotAnsweredAgain() throws {
    func turn(_ host: TestHost) {
      let point: CGPoint = CGPoint(x: 150, y: 100)
      host.viewGraph.send(.scroll(point, by: downwards(60), .notch))
      for _ in 0..<3 { host.viewGraph.send(.scroll(point, by: downwards(20), .coast)) }
      host.rest()
    }
    let (paged, free): (TestHost, TestHost) = (show { column().scrollTargetBehavior(.paging) }, show { column() })
    turn(paged)
    turn(free)
    #expect(try paged.top(ofRow: 10) == 0 && free.top(ofRow: 3) == 0)
  }

  @Test func fingersAreFollowedAndThenItSettles() throws {
    let host: TestHost = show { cards().scrollTargetBehavior(.paging) }
    host.swipe(by: sideways(100))
    #expect(try host.left(ofCard: 0) == -100)
    host.rest()
    #expect(try host.left(ofCard: 0) == 0)
    host.swipe(by: sideways(160))
    host.rest()
    #expect(try host.left(ofCard: 1) == 0)
    for (distance, page) in [(40.0, 2), (280, 3), (-40, 2)] {
      host.swipe(by: sideways(distance), over: .milliseconds(40))
      host.rest()
      #expect(try host.left(ofCard: page) == 0)
    }
  }

  @Test func aDraggedIndicatorSettlesWhenItIsLetGo() throws {
    let host: TestHost = show { column().scrollTargetBehavior(.paging) }
    host.pressPointer(at: CGPoint(x: 294, y: 10))
    try host.movePointer(by: downwards(70))
    host.rest()
    #expect(try host.top(ofRow: 18) == 10)
    try host.releasePointer()
    host.rest()
    #expect(try host.top(ofRow: 20) == 0)
  }

  @Test(arguments: [false, true]) func aFlickPassesAsManyViewsAsTheLimitAllows(isLazy: Bool) throws {
    let limits: [(ViewAlignedScrollTargetBehavior.LimitBehavior, Int)] = [(.always, 1), (.alwaysByFew, 3), (.never, 7)]
    for (limit, card) in limits {
      let host: TestHost = show {
        cards(40, spacing: 10, width: 90, isLazy: isLazy).scrollTargetBehavior(.viewAligned(limitBehavior: limit))
      }
      try host.pull(by: sideways(-40), over: .milliseconds(20))
      host.rest()
      #expect(try host.left(ofCard: card) == 0)
    }
  }

  @Test func anAnchorCentresTheView() throws {
    let host: TestHost = show { cards(width: 200).scrollTargetBehavior(.viewAligned(anchor: .center)) }
    host.press(.rightArrow)
    host.rest()
    #expect(try host.left(ofCard: 1) == 50)
  }

  @Test func lazyRowsOfDifferentLengthsAreAlignedExactly() throws {
    let host: TestHost = show {
      ScrollView {
        LazyVStack(spacing: 0) {
          ForEach(0..<1000, id: \.self) { Text("\($0)").frame(height: CGFloat(20 + $0 * 37 % 50), alignment: .top) }
        }
        .scrollTargetLayout()
      }
      .scrollTargetBehavior(.viewAligned(limitBehavior: .never))
    }
    try host.pull(by: downwards(-90), over: .milliseconds(20))
    host.rest()
    #expect(try host.frame(of: host.texts[0]).minY == 0 && Int(host.texts[0])! > 20)
  }

  @Test func allOfAViewThatIsLongerThanTheScrollViewCanBeReached() throws {
    let host: TestHost = show { cards(width: 400).scrollTargetBehavior(.viewAligned) }
    for left: CGFloat in [-100, -400] {
      host.press(.rightArrow)
      host.rest()
      #expect(try host.left(ofCard: 0) == left)
    }
  }

  @Test func anAppsOwnBehaviourHearsOfTheScrollAndCannotTrapTheWheel() throws {
    var contexts: [ScrollTargetBehaviorContext] = []
    let host: TestHost = show { column().scrollTargetBehavior(HeaderSnap { contexts.append($0) }) }
    try host.pull(by: downwards(-20), over: .milliseconds(200))
    host.rest()
    #expect(try host.top(ofRow: 0) == 0)
    let context: ScrollTargetBehaviorContext = try #require(contexts.first)
    #expect(contexts.count == 1 && abs(context.velocity.dy - 0.1) < 1e-6 && context.axes == .vertical)
    #expect(context.originalTarget.rect == rect(0, 0, 300, 200) && context.contentSize.height == 1000)
    #expect(context.layoutDirection == .leftToRight)
    host.scroll(by: downwards(60))
    host.rest()
    #expect(try host.top(ofRow: 6) == 0)
  }

  @Test func aBehaviourDoesNotReachAScrollViewInside() throws {
    let host: TestHost = show {
      ScrollView(.horizontal) {
        HStack(spacing: 0) {
          column().containerRelativeFrame(.horizontal)
          box("next", 300)
        }
      }
      .scrollTargetBehavior(.paging)
    }
    host.swipe(by: CGSize(width: 4, height: 40))
    #expect(try host.frame(of: "row 2").origin == .zero)
    host.swipe(by: CGSize(width: 200, height: 8))
    host.rest()
    #expect(try host.frame(of: "next").minX == 0)
  }

  @Test(arguments: [false, true]) func thePageIsKeptWhenTheWindowIsResized(isLazy: Bool) throws {
    let host: TestHost = show { cards(isLazy: isLazy).scrollTargetBehavior(.paging) }
    for _ in 0..<3 { host.press(.rightArrow) }
    host.rest()
    for width: CGFloat in [420, 250] {
      host.resize(to: CGSize(width: width, height: 200))
      #expect(try host.left(ofCard: 3) == 0)
    }
    for card in [2, 1, 0] {
      host.press(.leftArrow)
      host.rest()
      #expect(try host.left(ofCard: card) == 0)
    }
  }

  @Test func itRunsFromRightToLeftAndInATerminal() throws {
    let mirrored: TestHost = show {
      cards().scrollTargetBehavior(.viewAligned).safeAreaPadding(.leading, 40).environment(
        \.layoutDirection, .rightToLeft)
    }
    try mirrored.pull(by: sideways(140))
    mirrored.rest()
    #expect(try mirrored.frame(of: "card 1").maxX == 260)
    let terminal: TestHost = show(theme: .terminal) { cards().scrollTargetBehavior(.paging) }
    terminal.press(.rightArrow)
    terminal.rest()
    #expect(try terminal.left(ofCard: 1) == 0)
  }

  @Test func withReducedMotionAStepIsAJump() throws {
    let host: TestHost = show { cards().scrollTargetBehavior(.paging) }
    host.reducesMotion = true
    host.press(.rightArrow)
    #expect(try host.left(ofCard: 1) == 0 && !host.isAnimating)
  }

  @Test func aFrameOfAGlideCostsTheSameForAnyNumberOfLazyPages() {
    func visits(pages: Int) -> Int {
      let host: TestHost = show(tracing: false) { cards(pages, isLazy: true).scrollTargetBehavior(.paging) }
      host.press(.rightArrow)
      host.advance(by: .milliseconds(100))
      host.advance(by: .milliseconds(16))
      let visits: Int = host.lastUpdate.attributesVisited
      host.rest()
      #expect(host.lastUpdate.attributesVisited == 0)
      return visits
    }
    let few: Int = visits(pages: 20)
    #expect(few == visits(pages: 1_000_000) && few < 200)
  }

  @Test func aScrollViewCanBeRemovedWhileItMoves() throws {
    let isShown: Driver<Bool> = Driver(true)
    let host: TestHost = show { Driven(isShown) { if $0 { cards().scrollTargetBehavior(.paging) } } }
    let moves: [() throws -> Void] = [
      { host.press(.rightArrow) }, { host.swipe(by: sideways(50)) },
      {
        host.pressPointer(at: CGPoint(x: 150, y: 100))
        try host.movePointer(by: sideways(-50))
      },
    ]
    for move in moves {
      try move()
      isShown.set(false, in: host)
      host.rest()
      #expect(!host.isAnimating && host.diagnostics.isEmpty)
      isShown.set(true, in: host)
    }
  }
}
