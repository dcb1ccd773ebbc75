import SwiftUI
import Testing
import TrellisTesting

@testable import TrellisTips

private struct Plain: Tip {
  var title: Text { Text("Plain") }
  var message: Text? { Text("Try it") }
  var actions: [Action] { Action(id: "more", title: "More") }
}

private struct Ruled: Tip {
  @Parameter static var isSignedIn: Bool = false
  @Parameter(.transient) static var visits = 0
  static let opened = Event(id: "opened")

  var title: Text { Text("Ruled") }

  var rules: [Rule] {
    #Rule(Self.$isSignedIn) { $0 == true }
    #Rule(Self.opened) { $0.donations.donatedWithin(.week).count >= 2 }
  }
}

private struct Once: Tip {
  var title: Text { Text("Once") }
  var options: [any TipOption] { [Tips.MaxDisplayCount(1), IgnoresDisplayFrequency(true)] }
}

@MainActor @Suite(.serialized) struct TipTests {
  private let defaults: UserDefaults = .inMemory()

  init() throws { try relaunch() }

  private func relaunch(_ options: [Tips.ConfigurationOption] = []) throws {
    TipStore.current = TipStore(defaults: defaults)
    try Tips.configure(options)
  }

  @Test func nothingShowsBeforeTipsAreConfigured() throws {
    TipStore.current = TipStore(defaults: defaults)
    let host: TestHost = TestHost(TipView(Plain()))
    #expect(host.texts == [])
    try Tips.configure()
    host.update()
    #expect(host.texts == ["Plain", "Try it", "More"])
  }

  @Test func aClosedTipStaysClosedUntilAReset() throws {
    var actions: [String] = []
    let host: TestHost = TestHost(TipView(Plain(), arrowEdge: .bottom) { actions.append($0.id) })
    try host.tap("More")
    try host.tap("Close")
    #expect(actions == ["more"])
    #expect(host.texts == [])
    try relaunch()
    #expect(Plain().status == .invalidated(.tipClosed))
    try Tips.resetDatastore()
    #expect(Plain().status == .available)
  }

  @Test func rulesFollowParametersAndEventsFromRunToRun() async throws {
    let host: TestHost = TestHost(TipView(Ruled()))
    Ruled.isSignedIn = true
    Ruled.visits = 4
    await Ruled.opened.donate()
    host.update()
    #expect(host.texts == [])
    Ruled.opened.sendDonation()
    host.update()
    #expect(host.texts == ["Ruled"])
    try relaunch()
    #expect(Ruled().shouldDisplay)
    #expect(Ruled.visits == 0)
  }

  @Test func aTipLastsForItsShowings() throws {
    let host: TestHost = TestHost(TipView(Once()))
    host.update()
    #expect(host.texts == ["Once"])
    try relaunch()
    #expect(Once().status == .invalidated(.displayCountExceeded))
  }

  @Test func aTipLastsForItsTime() {
    struct Brief: Tip {
      var title: Text { Text("Brief") }
      var options: [Option] { MaxDisplayDuration(60) }
    }
    let isShown: Box<Bool> = Box(true)
    let host: TestHost = TestHost(TipView(Brief(), isPresented: isShown.binding))
    #expect(host.texts == ["Brief"])
    TipStore.current.change { $0.appearanceTimes["Brief"] = .now - 61 }
    isShown.value = false
    host.update()
    #expect(Brief().status == .invalidated(.displayDurationExceeded))
  }

  @Test func aNewTipWaitsForTheFrequency() throws {
    try relaunch([.displayFrequency(.daily), .datastoreLocation(.applicationDefault)])
    #expect(TestHost(TipView(Once())).texts == ["Once"])
    #expect(Plain().status == .pending)
    TipStore.current.change { $0.saved.lastNewTip = .now - 90_000 }
    #expect(Plain().status == .available)
  }

  @Test func aPopoverShowsEachOfAGroupInTurn() throws {
    let group: TipGroup = TipGroup(.ordered) {
      Plain()
      Once()
    }
    let host: TestHost = TestHost(
      Live { Text("Star").popoverTip(group.currentTip) }, size: CGSize(width: 500, height: 400))
    #expect(host.texts.contains("Plain"))
    try host.tap("Close")
    host.advance(by: .seconds(1))
    #expect(host.texts == ["Star", "Once"])
    host.tap(at: CGPoint(x: 2, y: 2))
    host.advance(by: .seconds(1))
    #expect(host.texts == ["Star"])
    #expect(host.diagnostics.isEmpty)
  }

  @Test func aDismissedPopoverComesBackWithItsView() {
    let tab: Box<Int> = Box(0)
    let tabs: some View = TabView(selection: tab.binding) {
      Text("Star").popoverTip(Plain()).tag(0)
      Text("Other").tag(1)
    }
    let host: TestHost = TestHost(tabs, size: CGSize(width: 500, height: 400))
    var showings: [Bool] = [host.texts.contains("Plain")]
    host.tap(at: CGPoint(x: 2, y: 2))
    for number in [0, 1, 0] {
      tab.value = number
      host.advance(by: .seconds(1))
      showings.append(host.texts.contains("Plain"))
    }
    #expect(showings == [true, false, false, true])
  }

  @Test func updatesGiveEachChangeOnce() async {
    var updates: AsyncStream<Tips.Status>.Iterator = Plain().statusUpdates.makeAsyncIterator()
    Ruled.visits = 1
    Plain().invalidate(reason: .actionPerformed)
    #expect(await updates.next() == .available)
    #expect(await updates.next() == .invalidated(.actionPerformed))
  }

  @Test func testingOverridesTheRules() {
    Tips.showAllTipsForTesting()
    Tips.hideTipsForTesting([Plain.self])
    #expect(Ruled().shouldDisplay)
    #expect(!AnyTip(Plain()).shouldDisplay)
  }
}
