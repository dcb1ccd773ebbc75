import SwiftUI
import Testing
import TrellisTesting

/// A write from another thread is shown, whenever the body happens to run.
@MainActor
struct BackgroundWriteTests {
  private final class Store: ObservableObject, @unchecked Sendable {
    @Published var count: Int = 0
    var manual: Int = 0
  }

  private final class Parent: ObservableObject {
    let store: Store = Store()
    private var forwarding: AnyCancellable? = nil

    init() {
      forwarding = store.objectWillChange.sink { [unowned self] in objectWillChange.send() }
    }
  }

  @Observable fileprivate final class Counter: @unchecked Sendable {
    var count: Int = 0
  }

  private struct Shows<Object: ObservableObject>: View {
    @ObservedObject var object: Object
    let value: KeyPath<Object, Int>

    var body: some View { Text("\(object[keyPath: value])") }
  }

  /// Runs `work` on another thread, and waits for it.
  private nonisolated static func elsewhere(_ work: @escaping @Sendable () -> Void) {
    let done: DispatchSemaphore = DispatchSemaphore(value: 0)
    Thread.detachNewThread {
      work()
      done.signal()
    }
    done.wait()
  }

  /// Sets the count on another thread, and calls `meanwhile` between the announcement and the change.
  private nonisolated static func setCount(of store: Store, meanwhile: () -> Void) {
    let announced: DispatchSemaphore = DispatchSemaphore(value: 0)
    let resumed: DispatchSemaphore = DispatchSemaphore(value: 0)
    let done: DispatchSemaphore = DispatchSemaphore(value: 0)
    let pause: AnyCancellable = store.$count.dropFirst().sink { _ in
      announced.signal()
      resumed.wait()
    }
    Thread.detachNewThread {
      store.count = 1
      done.signal()
    }
    announced.wait()
    meanwhile()
    resumed.signal()
    done.wait()
    pause.cancel()
  }

  @Test func aBodyThatRunsBeforeTheValueIsStoredRunsAgain() {
    let parent: Parent = Parent()
    var hosts: [TestHost] = [
      TestHost(Shows(object: parent.store, value: \.count)), TestHost(Shows(object: parent, value: \.store.count)),
    ]
    Self.setCount(of: parent.store) {
      hosts.append(TestHost(Shows(object: parent.store, value: \.count)))
      for host: TestHost in hosts { host.update() }
    }
    for host: TestHost in hosts { host.update() }
    #expect(hosts.map(\.texts) == [["1"], ["1"], ["1"]])
  }

  @Test func aChangeThatWasAnnouncedByHandIsShown() async throws {
    let store: Store = Store()
    let host: TestHost = TestHost(Shows(object: store, value: \.manual))
    Self.elsewhere { store.objectWillChange.send() }
    host.update()
    Self.elsewhere { store.manual = 1 }
    try await host.wait { host.texts == ["1"] }
    #expect(host.texts == ["1"])
  }

  private struct Interrupted: View {
    let counter: Counter

    var body: some View {
      let count: Int = counter.count
      if count == 2 { BackgroundWriteTests.elsewhere { [counter] in counter.count = 3 } }
      return Text("\(count)")
    }
  }

  @Test(arguments: [true, false])
  func anObservableThatChangesDuringABodyIsShown(tracing: Bool) {
    let counter: Counter = Counter()
    let host: TestHost = TestHost(Interrupted(counter: counter), tracing: tracing)
    for count: Int in 1...2 {
      Self.elsewhere { counter.count = count }
      host.update()
    }
    host.update()
    #expect(host.texts == ["3"])
  }
}
