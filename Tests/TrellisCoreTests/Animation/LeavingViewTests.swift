import SwiftUI
import Testing
import TrellisTesting

@MainActor
struct LeavingViewTests {
  private let log: Log = Log()
  private let isShown: Driver<Bool> = Driver(true)
  private let names: Driver<[String]> = Driver(["a", "b"])

  private func animate<Value>(_ driver: Driver<Value>, to value: Value, in host: TestHost, for seconds: Double) {
    withAnimation(.linear(duration: 1)) { driver.value = value }
    host.advance(by: .seconds(seconds))
  }

  @Test func aViewThatComesBackInTimeKeepsAllItsState() throws {
    let host: TestHost = show {
      Driven(isShown) { isShown in
        VStack {
          if isShown {
            Counter("a")
            ForEach(["b", "c"], id: \.self) { name in if name != "" { AnyView(Counter(name)) } }
            ScrollView { LazyVStack { Counter("d") } }
          }
        }
      }
    }
    for name: String in ["a", "c", "c", "d"] { try host.tap(name) }
    for _ in 0..<2 {
      animate(isShown, to: false, in: host, for: 0.5)
      animate(isShown, to: true, in: host, for: 2)
      #expect(host.texts == ["a 1", "b 0", "c 2", "d 1"])
    }
    animate(isShown, to: false, in: host, for: 1.1)
    animate(isShown, to: true, in: host, for: 2)
    #expect(host.texts == ["a 0", "b 0", "c 0", "d 0"])
  }

  @Test(arguments: [false, true])
  func aRowThatComesBackInTimeKeepsItsState(isLazy: Bool) throws {
    let host: TestHost = show {
      Driven(names) { names in
        let rows: some View = ForEach(names, id: \.self) { Counter($0) }
        if isLazy { ScrollView { LazyVStack { rows } } } else { VStack { rows } }
      }
    }
    try host.tap("b")
    animate(names, to: ["a"], in: host, for: 0.5)
    animate(names, to: ["b", "a", "c"], in: host, for: 2)
    #expect(host.texts == ["b 1", "a 0", "c 0"])
    names.set(["a"], in: host)
    names.set(["a", "b"], in: host)
    #expect(host.texts == ["a 0", "b 0"])
  }

  @Test func stateIsKeptUnderAnImplicitAnimationButNotWithNoTransition() throws {
    let host: TestHost = show {
      Driven(isShown) { isShown in
        VStack {
          if isShown { Counter("a") }
          if isShown { Counter("b").transition(.identity) }
        }
        .animation(.linear(duration: 1), value: isShown)
      }
    }
    for name: String in ["a", "b"] { try host.tap(name) }
    isShown.set(false, in: host)
    host.advance(by: .seconds(0.5))
    isShown.set(true, in: host)
    host.advance(by: .seconds(2))
    #expect(host.texts == ["a 1", "b 0"])
  }

  private func hostWithATask() async -> TestHost {
    let host: TestHost = show { [log] in
      Driven(isShown) { isShown in
        VStack {
          if isShown {
            Text("a").onAppear { log.add("appear") }.onDisappear { log.add("disappear") }.task {
              log.add("start")
              try? await Task.sleep(for: .seconds(1000))
              log.add("cancel")
            }
          }
        }
      }
    }
    await host.settle()
    #expect(log.take() == ["appear", "start"])
    return host
  }

  @Test func aTaskRunsUntilTheTransitionEndsAndGoesOnIfTheViewComesBack() async throws {
    let host: TestHost = await hostWithATask()
    animate(isShown, to: false, in: host, for: 0.5)
    await host.settle()
    isShown.set(true, in: host)
    #expect(host.texts == ["a"])
    animate(isShown, to: false, in: host, for: 0.9)
    await host.settle()
    #expect(log.take() == [])
    host.advance(by: .seconds(0.2))
    try await host.wait { log.entries == ["disappear", "cancel"] }
  }

  @Test func aTaskOfALeavingViewEndsWithItsHost() async throws {
    animate(isShown, to: false, in: await hostWithATask(), for: 0.5)
    try await show { EmptyView() }.wait { log.entries == ["cancel"] }
  }

  private struct Pulse: View {
    @State var isDim: Bool = false

    var body: some View {
      Text("a").opacity(isDim ? 0.5 : 1).onAppear {
        withAnimation(.linear(duration: 1).repeatForever()) { isDim = true }
      }
    }
  }

  @Test func aViewWithAnEndlessAnimationStartsItAgain() {
    let host: TestHost = show { Driven(isShown) { isShown in VStack { if isShown { Pulse() } } } }
    animate(isShown, to: false, in: host, for: 0.5)
    animate(isShown, to: true, in: host, for: 5)
    #expect(host.isAnimating)
  }

  private struct Focusing: View {
    @Environment(\.isFocused) var isFocused: Bool

    var body: some View { Text(isFocused ? "focused" : "idle") }
  }

  @Test func aViewThatComesBackDoesNotClaimAFocusThatItHasLost() {
    let host: TestHost = show { Driven(isShown) { isShown in VStack { if isShown { Focusing().focusable() } } } }
    host.press(.tab)
    #expect(host.texts == ["focused"])
    animate(isShown, to: false, in: host, for: 0.5)
    animate(isShown, to: true, in: host, for: 2)
    #expect(host.texts == ["idle"])
  }

  private struct Holder: View {
    @State var tracked: Tracked? = nil
    let census: Tracked.Census

    var body: some View { Text("a").onAppear { tracked = Tracked(census) } }
  }

  @Test func theStateIsLetGoWhenTheTransitionEnds() {
    let census: Tracked.Census = Tracked.Census()
    let host: TestHost = show(tracing: false) {
      Driven(isShown) { isShown in VStack { if isShown { Holder(census: census) } } }
    }
    animate(isShown, to: false, in: host, for: 0.5)
    #expect(census.count == 1)
    host.advance(by: .seconds(1))
    #expect(census.count == 0)
  }

  private struct Page: View {
    @State var count: Int = 0

    var body: some View { Button("count \(count)") { count += 1 } }
  }

  @Test(arguments: [TestHost.Theme.desktop, .phone], [false, true])
  func aPageOrASheetThatIsShownAgainStartsAfresh(theme: TestHost.Theme, isSheet: Bool) throws {
    let view: some View = Driven(isShown) { [isShown] _ in
      if isSheet {
        Text("root").sheet(isPresented: isShown.binding) { Page() }
      } else {
        NavigationStack { Text("root").navigationDestination(isPresented: isShown.binding) { Page() } }
      }
    }
    let host: TestHost = TestHost(view, theme: theme)
    host.animatesControls = true
    host.advance(by: .seconds(2))
    try host.tap("count 0")
    animate(isShown, to: false, in: host, for: 0.05)
    animate(isShown, to: true, in: host, for: 2)
    #expect(host.texts.filter { $0.hasPrefix("count") } == ["count 0"])
  }
}
