import Combine
import CoreFoundation
import Foundation
import Testing

@Suite(.timeLimit(.minutes(15))) struct FoundationTests {
  @MainActor private func all<Value>(_ publisher: some Publisher<Value, Never>) async -> [Value] {
    for await values in publisher.collect().values { return values }
    return []
  }

  @MainActor @Test func theMainQueueAndRunLoopDeliverOnTheMainActor() async {
    let source: some Publisher<Int, Never> = (1...3).publisher.subscribe(on: DispatchQueue.global())
    func check(_ value: Int) -> Int { MainActor.assumeIsolated { value } }
    #expect(await all(source.receive(on: DispatchQueue.main).map(check)) == [1, 2, 3])
    #expect(await all(source.receive(on: RunLoop.main).map(check)) == [1, 2, 3])
    #expect(await all(source.delay(for: .milliseconds(1), scheduler: RunLoop.main).map(check)) == [1, 2, 3])
    let settled: some Publisher<Int, Never> = CurrentValueSubject(4).debounce(for: 0.001, scheduler: DispatchQueue.main)
    #expect(await all(settled.map(check).first()) == [4])
  }

  @MainActor @Test func aConcurrentQueueKeepsTheOrder() async {
    #expect(await all((0..<500).publisher.receive(on: DispatchQueue.global())) == Array(0..<500))
    #expect(await all((0..<500).publisher.delay(for: 0.001, scheduler: DispatchQueue.global())) == Array(0..<500))
  }

  @Test func anotherThreadsRunLoopIsWoken() async {
    let wereOnThread: [Bool] = await withCheckedContinuation { continuation in
      Thread.detachNewThread {
        let thread: pthread_t = pthread_self()
        var wereOnThread: [Bool] = []
        // It keeps the loop asleep until something wakes it.
        let keeper: any Cancellable = RunLoop.current.schedule(
          after: RunLoop.current.now.advanced(by: 1000), interval: 1000
        ) {}
        let token: AnyCancellable = Just(1).delay(for: 0.01, scheduler: DispatchQueue.global()).receive(
          on: RunLoop.current
        )
        .flatMap { _ in Timer.publish(every: 0.001, on: .current, in: .default).autoconnect().prefix(2) }
        .sink { _ in
          CFRunLoopStop(CFRunLoopGetCurrent())
        } receiveValue: { _ in
          wereOnThread.append(pthread_self() == thread)
        }
        CFRunLoopRunInMode(kCFRunLoopDefaultMode, 60, false)
        token.cancel()
        keeper.cancel()
        continuation.resume(returning: wereOnThread)
      }
    }
    #expect(wereOnThread == [true, true])
  }

  @MainActor @Test func aTimerTicksUntilAnyConnectionIsCancelled() async {
    func timer() -> Publishers.Autoconnect<Timer.TimerPublisher> {
      Timer.publish(every: 0.001, on: .main, in: .common).autoconnect()
    }
    let stopped: Publishers.Autoconnect<Timer.TimerPublisher> = timer()
    let unconnected: Recorder<Date, Never> = Recorder(Timer.publish(every: 0.001, on: .main, in: .common))
    let recorder: Recorder<Date, Never> = Recorder(stopped)
    stopped.upstream.connect().cancel()
    #expect(await all(timer().prefix(5)).count == 5)
    #expect(recorder.values == [] && unconnected.values == [])
    recorder.cancel()
    unconnected.cancel()
  }

  @Test func notificationsArePublishedByNameAndSender() {
    let (center, sender): (NotificationCenter, Token) = (NotificationCenter(), Token())
    let name: Notification.Name = Notification.Name("ping")
    let any: Recorder<Notification, Never> = Recorder(center.publisher(for: name))
    let one: Recorder<Notification, Never> = Recorder(center.publisher(for: name, object: sender))
    center.post(name: name, object: sender)
    center.post(name: name, object: nil)
    center.post(name: Notification.Name("other"), object: sender)
    any.cancel()
    one.cancel()
    center.post(name: name, object: sender)
    #expect(any.values.count == 2 && one.values.count == 1)
  }

  @Test func dispatchTimesSaturate() {
    typealias Stride = DispatchQueue.SchedulerTimeType.Stride
    let now: DispatchQueue.SchedulerTimeType = DispatchQueue.main.now
    #expect(now.distance(to: now.advanced(by: 1.5)) == .milliseconds(1500))
    #expect(now.advanced(by: 2).distance(to: now) == -2 && now < now.advanced(by: .nanoseconds(1)))
    #expect(Stride.seconds(Int.max).timeInterval == .never && Stride.seconds(Double.infinity) == Stride(.never))
    #expect(Stride.seconds(2) * 3 == 6)
  }
}
