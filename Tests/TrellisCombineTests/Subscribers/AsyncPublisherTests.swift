import Combine
import Testing

@MainActor @Suite(.timeLimit(.minutes(15))) struct AsyncPublisherTests {
  @Test func eachAwaitAsksForOneValueAndLeavingCancels() async {
    var events: [String] = []
    let source: some Publisher<Int, Never> = (1...).publisher.handleEvents(
      receiveOutput: { events.append("\($0)") }, receiveCancel: { events.append("cancel") },
      receiveRequest: { events.append("\($0)") })
    for await value in source.values where value == 2 { break }
    #expect(events == ["max(1)", "1", "max(1)", "2", "cancel"])
  }

  @Test func aFailureIsThrown() async {
    var values: [Int] = []
    await #expect(throws: Trouble.first) {
      for try await value in Fail<Int, Trouble>(error: .first).prepend(1, 2).values { values.append(value) }
    }
    #expect(values == [1, 2])
  }

  @Test func cancellingTheTaskEndsTheLoop() async {
    let subject: CurrentValueSubject<Int, Never> = CurrentValueSubject(1)
    var values: [Int] = []
    let task: Task<Void, Never> = Task {
      for await value in subject.values { values.append(value) }
    }
    while values.isEmpty { await Task.yield() }
    task.cancel()
    await task.value
    subject.send(2)
    #expect(values == [1])
  }
}
