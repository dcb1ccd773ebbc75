import SwiftUI
import Testing
import TrellisGraph
import TrellisTesting

/// A publisher that never emits, and holds a tracked object for as long as each subscription lasts.
private struct Counted: Publisher {
  typealias Output = Void
  typealias Failure = Never

  let census: Tracked.Census

  private struct Token: Subscription {
    let combineIdentifier: CombineIdentifier = CombineIdentifier()
    let end: () -> Void

    func request(_ demand: Subscribers.Demand) {}
    func cancel() { end() }
  }

  func receive<S: Subscriber<Void, Never>>(subscriber: S) {
    var held: (Tracked, S)? = (MainActor.assumeIsolated { [census] in Tracked(census) }, subscriber)
    held?.1.receive(subscription: Token { held = nil })
  }
}

private final class Watched: ObservableObject {
  let objectWillChange: Counted
  let tracked: Tracked

  @MainActor
  init(_ census: Tracked.Census) {
    objectWillChange = Counted(census: census)
    tracked = Tracked(census)
  }
}

private struct Size: PreferenceKey {
  static let defaultValue: Int = 0

  static func reduce(value: inout Int, nextValue: () -> Int) {
    value += nextValue()
  }
}

private struct Everything: View {
  @State var state: Tracked
  @StateObject var owned: Watched
  @ObservedObject var observed: Watched
  @EnvironmentObject var inherited: Watched
  @Environment(Model.self) var ambient: Model
  @Environment(\.font) var font: Font?
  @Bindable var model: Model
  @Binding var number: Int
  @AppStorage("stored") var stored: Int = 0
  @SceneStorage("scene") var scene: Int = 0
  @Setting("setting", defaultValue: 0) var setting: Int

  var body: some View {
    Text("\(model.first + ambient.second + number + stored + scene + setting)")
      .preference(key: Size.self, value: 1)
      .onChange(of: number) { _ = state }
      .onReceive(owned.objectWillChange) { _ = state }
      .onDisappear { _ = state }
      .task { _ = state }
  }
}

private struct LateWriter: View {
  @State private var isDone: Bool = false

  var body: some View {
    Color.clear.task {
      try? await Task.sleep(for: .seconds(1000))
      isDone = true
    }
  }
}

@MainActor @Suite struct LeakTests {
  @Test func aTaskThatWritesAfterItsHostHasGoneLeavesNothing() async throws {
    weak let services: ViewServices? = TestHost(LateWriter()).viewGraph.services
    try #require(services != nil)
    try await TestHost(EmptyView()).wait { services == nil }
  }

  @Test(arguments: [(100_000, false), (2000, true)])
  func viewsWithEveryWrapperLeaveNothingBehind(count: Int, tracing: Bool) async {
    let census: Tracked.Census = Tracked.Census()
    let (shared, model): (Watched, Model) = (Watched(census), Model())
    let state: Driver<(count: Int, number: Int)> = Driver((0, 0))
    let host: TestHost = show(tracing: tracing) {
      VStack {
        Driven(state) { value in
          ForEach(0..<value.count, id: \.self) { _ in
            Everything(
              state: Tracked(census), owned: Watched(census), observed: shared, model: model,
              number: state.binding.number)
          }
        }
      }
      .fixedSize().onPreferenceChange(Size.self) { _ in }.environmentObject(shared).environment(model)
    }
    func sizes() -> [Int] {
      let counters: Graph.Counters = host.viewGraph.graph.counters
      return [
        counters.attributes, counters.edges, counters.subgraphs, census.count,
        // Each tracking that has not been cancelled holds the queue weakly.
        Int(_getWeakRetainCount(host.viewGraph.services.writes)),
      ]
    }
    func cycle(_ count: Int) async {
      state.set((count, 0), in: host)
      state.set((0, 0), in: host)
      await host.settle()
    }
    await cycle(1)
    let before: [Int] = sizes()
    for _ in 0..<count / 500 { await cycle(500) }
    #expect(host.viewGraph.services.bodiesRun > count)
    #expect(sizes() == before)
  }
}
