import Combine
import Testing

struct ObjectDemandTests {
  @Test func everyChangeIsSentWhateverWasAskedFor() {
    var count: Int = 0
    let publisher: ObservableObjectPublisher = ObservableObjectPublisher()
    let subscriber: AnySubscriber<Void, Never> = AnySubscriber(
      receiveSubscription: { $0.request(.max(1)) },
      receiveValue: {
        count += 1
        return .none
      })
    publisher.subscribe(subscriber)
    for _ in 1...3 { publisher.send() }
    #expect(count == 3)
  }
}
