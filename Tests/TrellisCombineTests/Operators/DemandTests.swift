import Combine
import Testing

/// What operators ask of their upstream, and when.
@Suite struct DemandTests {
  private let source: Source = Source()

  @Test func mapReturnsItsSubscribersDemand() {
    _ = Recorder(source.map { $0 }, demand: .max(1), perValue: .max(4))
    #expect(source.send(0) == [.max(4)])
    #expect(source.requests == [.max(1)])
  }

  @Test func changesThatNobodyAskedForDoNotPileUp() {
    let publisher: PassthroughSubject<Void, Never> = PassthroughSubject()
    let recorder: Recorder<Int, Never> = Recorder(publisher.prepend(()).map { 1 }, demand: .max(1))
    for _ in 1...1000 { publisher.send() }
    recorder.request(1000)
    #expect(recorder.values == [1])
  }

  @Test func aPublisherThatSendsInsideARequestCanBeStopped() {
    final class Eager: Publisher, Subscription {
      typealias Output = Int
      typealias Failure = Never

      private(set) var count: Int = 0
      private var subscriber: AnySubscriber<Int, Never>? = nil

      func receive<S: Subscriber>(subscriber: S) where S.Input == Int, S.Failure == Never {
        self.subscriber = AnySubscriber(subscriber)
        subscriber.receive(subscription: self)
      }

      func request(_ demand: Subscribers.Demand) {
        while let subscriber, count < 1000 {
          count += 1
          _ = subscriber.receive(count)
        }
      }

      func cancel() { subscriber = nil }
    }
    let sources: [Eager] = [Eager(), Eager(), Eager()]
    _ = sources[0].prefix(3).sink { _ in }
    _ = sources[1].map(\.self).prefix { $0 < 3 }.sink { _ in }
    _ = sources[2].handleEvents().first().sink { _ in }
    #expect(sources.map(\.count) == [3, 3, 1])
  }

  @Test func aSubjectAsASubscriberIsNotKeptAlive() {
    var subject: PassthroughSubject<Int, Trouble>? = PassthroughSubject()
    weak let watched: PassthroughSubject<Int, Trouble>? = subject
    subject.map { source.subscribe(AnySubscriber($0)) }
    subject = nil
    #expect(watched == nil)
  }

  @Test func dropFirstAsksBeforehandForWhatItDrops() {
    let recorder: Recorder<Int, Trouble> = Recorder(source.dropFirst(2), demand: .max(1))
    #expect(source.requests == [.max(3)])
    #expect(source.send(1, 2, 3) == [.none, .none, .none])
    #expect(recorder.values == [3])
  }

  @Test func firstTakesItsValueAtOnceAndHoldsIt() {
    let recorder: Recorder<Int, Trouble> = Recorder(source.first(), demand: .none)
    source.send(1)
    #expect(source.requests == [.unlimited])
    #expect(source.isCancelled)
    #expect(recorder.values == [])
    recorder.request(1)
    #expect(recorder.values == [1])
    #expect(recorder.isFinished)
  }

  @Test func collectAsksForWholeGroups() {
    let recorder: Recorder<[Int], Trouble> = Recorder(source.collect(2), demand: .max(3), perValue: .max(2))
    #expect(source.requests == [.max(6)])
    #expect(source.send(1, 2, 3) == [.none, .max(4), .none])
    source.send(completion: .failure(.first))
    #expect(recorder.values == [[1, 2]])
  }

  @Test func flatMapAsksOnceForAllValues() {
    let recorder: Recorder<Int, Trouble> = Recorder(Just(0).flatMap { _ in source })
    #expect(source.send(1, 2) == [.none, .none])
    #expect(source.requests == [.unlimited])
    #expect(recorder.values == [1, 2])
  }

  @Test func flatMapLiftsItsLimitWhenItsSubscriberDoes() {
    var subscription: (any Subscription)? = nil
    Just(0).flatMap { _ in source }.subscribe(AnySubscriber<Int, Trouble>(receiveSubscription: { subscription = $0 }))
    subscription?.request(.unlimited)
    #expect(source.requests == [.max(1), .unlimited])
  }

  @Test func flatMapCancelsFromTheInsideOut() {
    var cancelled: [Int] = []
    let inner: some Publisher<Int, Trouble> = source.handleEvents(receiveCancel: { cancelled.append(0) })
      .flatMap { number in Source().handleEvents(receiveCancel: { cancelled.append(number) }) }
    let recorder: Recorder<Int, Trouble> = Recorder(inner)
    source.send(1, 2, 3)
    recorder.cancel()
    #expect(cancelled == [1, 2, 3, 0])
  }

  @Test func anEmptyAnswerWaitsForARequest() {
    let recorder: Recorder<Int, Never> = Recorder(Empty().last(), demand: .none)
    #expect(!recorder.isFinished)
    recorder.request(1)
    #expect(recorder.isFinished)
    #expect(Recorder(Empty<Int, Never>().ignoreOutput(), demand: .none).isFinished)
  }

  @Test func aNegativeRetryHasNoLimit() {
    let recorder: Recorder<Int, Trouble> = Recorder(source.retry(-1))
    for _ in 1...5 { source.send(completion: .failure(.first)) }
    #expect(source.requests.count == 6)
    #expect(recorder.completion == nil)
  }

  @Test func aSubjectAsksForNothingUntilSomeoneWantsAValue() {
    let recorder: Recorder<Int, Trouble> = Recorder(source.share(), demand: .none)
    #expect(source.requests == [])
    recorder.request(1)
    recorder.request(1)
    #expect(source.requests == [.unlimited])
  }

  @Test func theSubscriptionComesDownFromTheUpstream() {
    var events: [String] = []
    let scheduler: VirtualScheduler = VirtualScheduler()
    _ = Recorder(
      source.handleEvents(receiveSubscription: { _ in events.append("above") }).subscribe(on: scheduler).map { $0 }
        .handleEvents(receiveSubscription: { _ in events.append("below") }))
    #expect(events == [])
    scheduler.advance()
    #expect(events == ["above", "below"])
  }

  @Test func dropUntilOutputReplacesWhatItDrops() {
    let signal: Source = Source()
    let recorder: Recorder<Int, Trouble> = Recorder(source.drop(untilOutputFrom: signal), demand: .max(1))
    #expect(source.send(1) == [.max(1)])
    signal.send(0)
    signal.send(completion: .failure(.first))
    source.send(2)
    #expect(signal.requests == [.max(1)])
    #expect(recorder.values == [2])
    #expect(recorder.completion == nil)
  }

  @Test func prefixUntilOutputFinishesOnTheSignal() {
    let signal: Source = Source()
    let recorder: Recorder<Int, Trouble> = Recorder(source.prefix(untilOutputFrom: signal))
    source.send(1)
    signal.send(0)
    #expect(recorder.values == [1])
    #expect(recorder.isFinished)
    #expect(source.isCancelled)
    #expect(Recorder(Just(1).prefix(untilOutputFrom: Just(0))).values == [])
  }

  @Test func aFullBufferFollowsItsStrategy() {
    func run(_ whenFull: Publishers.BufferingStrategy<Trouble>) -> Recorder<Int, Trouble> {
      let recorder: Recorder<Int, Trouble> = Recorder(
        source.buffer(size: 2, prefetch: .byRequest, whenFull: whenFull), demand: .none)
      source.send(1, 2, 3, 4)
      recorder.request(9)
      return recorder
    }
    #expect(run(.dropNewest).values == [1, 2])
    #expect(run(.dropOldest).values == [3, 4])
    #expect(!source.isCancelled)
    let failed: Recorder<Int, Trouble> = run(.customError { .second })
    #expect(failed.values == [1, 2])
    #expect(failed.error == .second)
    #expect(source.isCancelled)
  }

  @Test func aBufferThatKeepsFullAsksForWhatItPassesOn() {
    let recorder: Recorder<Int, Trouble> = Recorder(
      source.buffer(size: 3, prefetch: .keepFull, whenFull: .dropNewest), demand: .max(1))
    #expect(source.send(1, 2, 3, 4) == [.max(1), .none, .none, .none])
    recorder.request(2)
    #expect(source.requests == [.max(3), .max(2)])
    #expect(recorder.values == [1, 2, 3])
  }
}
