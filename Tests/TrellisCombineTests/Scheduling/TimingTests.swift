import Combine
import Testing

@Suite struct TimingTests {
  private let scheduler: VirtualScheduler = VirtualScheduler()
  private let subject: PassthroughSubject<Int, Never> = PassthroughSubject()

  /// Sends each number at that many seconds, finishes at `end`, and returns the events with their times.
  private func run(_ publisher: some Publisher<Int, Never>, sending times: [Int], end: Int = 50) -> [String] {
    var log: [String] = []
    var now: Int { Int(scheduler.now.date.timeIntervalSinceReferenceDate) }
    let token: AnyCancellable = publisher.sink { _ in
      log.append("end@\(now)")
    } receiveValue: {
      log.append("\($0)@\(now)")
    }
    for time in times {
      scheduler.advance(by: .seconds(time - now))
      subject.send(time)
    }
    scheduler.advance(by: .seconds(end - now))
    subject.send(completion: .finished)
    scheduler.advance(by: 100)
    token.cancel()
    return log
  }

  @Test func delayShiftsEverything() {
    #expect(run(subject.delay(for: 3, scheduler: scheduler), sending: [1, 2]) == ["1@4", "2@5", "end@53"])
  }

  @Test func debounceWaitsForAPause() {
    #expect(
      run(subject.debounce(for: 3, scheduler: scheduler), sending: [1, 3, 5, 10, 49]) == ["5@8", "10@13", "end@50"])
  }

  @Test func timeoutEndsAfterAPause() {
    #expect(run(subject.timeout(3, scheduler: scheduler), sending: [2, 4, 9]) == ["2@2", "4@4", "end@7"])
    var log: [String] = []
    let token: AnyCancellable = PassthroughSubject<Int, CancellationError>()
      .timeout(3, scheduler: scheduler, customError: { CancellationError() }).replaceError(with: -1)
      .sink { log.append("\($0)") }
    scheduler.advance(by: 2)
    #expect(log.isEmpty)
    scheduler.advance(by: 1)
    #expect(log == ["-1"] && scheduler.jobCount == 0)
    token.cancel()
  }

  @Test func throttleKeepsTheLatest() {
    let log: [String] = run(
      subject.throttle(for: 5, scheduler: scheduler, latest: true), sending: [1, 2, 3, 7, 20, 21], end: 22)
    #expect(log == ["1@1", "3@6", "7@11", "20@20", "21@25", "end@25"])
  }

  @Test func throttleKeepsTheFirst() {
    let log: [String] = run(subject.throttle(for: 5, scheduler: scheduler, latest: false), sending: [1, 2, 3])
    #expect(log == ["1@1", "2@6", "end@50"])
  }

  @Test func cancellingStopsWhatIsOnItsWay() {
    let recorders: [Recorder<Int, Never>] = [
      Recorder(subject.receive(on: scheduler)), Recorder(subject.debounce(for: 1, scheduler: scheduler)),
    ]
    subject.send(1)
    for recorder in recorders { recorder.cancel() }
    #expect(scheduler.jobCount == 1)
    scheduler.advance(by: 10)
    #expect(recorders.map(\.values) == [[], []])
  }
}
