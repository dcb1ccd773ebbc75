import SwiftUI
import Testing
import TrellisGraph
import TrellisTesting

@MainActor @Suite struct RandomTreeTests {
  /// What an item looks like, without the numbers that differ from host to host.
  private struct Look: Equatable {
    let frame: CGRect
    let content: DisplayItem.Content
    let visible: CGRect

    init(_ item: DisplayItem) {
      (frame, content, visible) = (item.frame, item.content, item.bounds.clipped(to: item.clip))
    }
  }

  @Test(arguments: SeededGenerator.seeds)
  func updatesGiveWhatAFreshHostShows(seed: UInt64) throws {
    var generator: SeededGenerator = SeededGenerator(state: seed)
    let tree: RandomTree = RandomTree(depth: 5, using: &generator)
    let referee: Referee = Referee(model: RandomModel())
    var size: CGSize = CGSize(width: 400, height: 300)
    let host: TestHost = TestHost(RandomRoot(tree: tree, referee: referee, model: referee.model), size: size)
    var frame: Frame = host.viewGraph.nextFrame()
    var living: Set<String> = Set(referee.ownBindings.keys)

    for step in 0..<12 {
      referee.bodiesRun = []
      for _ in 0..<Int.random(in: 0...3, using: &generator) { referee.model.change(using: &generator) }
      referee.binding?.wrappedValue = referee.model
      for path in living.sorted().shuffled(using: &generator).prefix(Int.random(in: 0...2, using: &generator)) {
        referee.ownValues[path] = Int.random(in: 0..<3, using: &generator)
        referee.ownBindings[path]?.wrappedValue = referee.ownValues[path] ?? 0
      }
      if Int.random(in: 0..<5, using: &generator) == 0 {
        size.width = CGFloat(Int.random(in: 0...500, using: &generator))
        host.viewGraph.resize(to: size)
      }
      let previous: Frame = frame
      frame = host.viewGraph.nextFrame()

      let (fresh, freshReferee): (TestHost, Referee) = freshHost(tree: tree, like: referee, size: size)
      living = Set(freshReferee.ownBindings.keys)
      // Not by `living`: a view that was once measured keeps its state, though a fresh host need not build it.
      referee.ownValues = referee.ownValues.filter { referee.existence[$0.key]?(referee.model) == true }
      try #require(host.items.map(Look.init) == fresh.items.map(Look.init), "step \(step)")
      try #require(referee.faults == [])
      try #require(Set(referee.bodiesRun).count == referee.bodiesRun.count, "a body ran twice")
      try #require(referee.appeared.filter { $0.value != 0 } == freshReferee.appeared)
      try #require(host.viewGraph.graph.brokenInvariants == [])
      try #require(undamagedChanges(from: previous, to: frame) == [])
    }
    #expect(host.diagnostics == [])
  }

  @Test(arguments: SeededGenerator.seeds)
  func interruptedAnimationsSettleAsAFreshHostShows(seed: UInt64) throws {
    var generator: SeededGenerator = SeededGenerator(state: seed)
    let tree: RandomTree = RandomTree(depth: 4, using: &generator)
    let referee: Referee = Referee(model: RandomModel())
    let size: CGSize = CGSize(width: 400, height: 300)
    let host: TestHost = TestHost(
      RandomRoot(tree: tree, referee: referee, model: referee.model), size: size, tracing: false)
    // The same changes, with no animation, leave what this host should be left with.
    let plainReferee: Referee = Referee(model: referee.model)
    let plain: TestHost = TestHost(
      RandomRoot(tree: tree, referee: plainReferee, model: referee.model), size: size, tracing: false)
    let animations: [Animation?] = [
      nil, .linear, .bouncy, .default, .easeOut.delay(0.2), .interpolatingSpring, .linear.repeatCount(2),
    ]
    var frame: Frame = host.viewGraph.nextFrame()
    var completions: Int = 0

    for _ in 0..<8 {
      for _ in 0..<Int.random(in: 1...3, using: &generator) { referee.model.change(using: &generator) }
      plainReferee.model = referee.model
      plainReferee.binding?.wrappedValue = referee.model
      plain.update()
      withAnimation(animations.randomElement(using: &generator) ?? nil) {
        referee.binding?.wrappedValue = referee.model
      } completion: {
        completions += 1
      }
      host.advance(by: .milliseconds(Int.random(in: 0...12, using: &generator) * 25))
      let previous: Frame = exchange(&frame, with: host.viewGraph.nextFrame())
      try #require(referee.faults == [] && host.viewGraph.graph.brokenInvariants == [])
      try #require(previous.items.map(Look.init) == frame.items.map(Look.init) || !frame.damage.isEmpty)
    }
    host.advance(by: .seconds(10))
    let (fresh, freshReferee): (TestHost, Referee) = freshHost(tree: tree, like: referee, size: size)
    #expect(host.items.map(Look.init) == fresh.items.map(Look.init))
    #expect(referee.appeared.filter { $0.value != 0 } == freshReferee.appeared)
    #expect(completions == 8 && !host.isAnimating && host.diagnostics == [])
    #expect(host.viewGraph.graph.counters.subgraphs == plain.viewGraph.graph.counters.subgraphs)
    #expect(host.attributesOtherThanDrawings == plain.attributesOtherThanDrawings)
  }

  @Test(arguments: SeededGenerator.seeds)
  func simplifyingProposalsChangesNoLayout(seed: UInt64) {
    var generator: SeededGenerator = SeededGenerator(state: seed)
    let tree: RandomTree = RandomTree(depth: 5, using: &generator)
    var model: RandomModel = RandomModel()
    for _ in 0..<6 { model.change(using: &generator) }
    let size: CGSize = CGSize(width: [60, 200, 500, 1500].randomElement(using: &generator) ?? 0, height: 300)
    let looks: [[Look]] = [false, true].map { keepsProposals in
      let isShown: Driver<Bool> = Driver(false)
      let root: RandomRoot = RandomRoot(tree: tree, referee: Referee(model: model), model: model)
      let host: TestHost = TestHost(Driven(isShown) { if $0 { root } }, size: size, tracing: false)
      host.viewGraph.services.keepsProposals = keepsProposals
      isShown.set(true, in: host)
      return host.items.map(Look.init)
    }
    #expect(looks[0] == looks[1])
  }

  private func freshHost(tree: RandomTree, like other: Referee, size: CGSize) -> (TestHost, Referee) {
    let referee: Referee = Referee(model: other.model, ownValues: other.ownValues)
    referee.startsWithOwnValues = true
    return (TestHost(RandomRoot(tree: tree, referee: referee, model: referee.model), size: size), referee)
  }

  /// The items that came, went or changed, and that no damage covers.
  private func undamagedChanges(from old: Frame, to new: Frame) -> [Look] {
    guard old.size == new.size else { return [] }
    let (before, after): ([Look], [Look]) = (old.items.map(Look.init), new.items.map(Look.init))
    let changed: [Look] = before.filter { !after.contains($0) } + after.filter { !before.contains($0) }
    let window: CGRect = CGRect(origin: .zero, size: new.size)
    return changed.filter { look in
      let corners: [CGPoint] = look.visible.clipped(to: window).corners
      return !new.damage.contains { $0 == look.visible || corners.allSatisfy($0.outset(by: 1e-6).contains) }
    }
  }
}
