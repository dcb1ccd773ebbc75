import Testing
import TrellisNetworking

struct DataTaskTests {
  @Test(arguments: [("data:text/plain,hello", "hello"), ("none:page", "\(URLError.unsupportedURL.rawValue)")])
  func eachSubscriberGetsTheDataOrTheError(address: String, expected: String) async throws {
    let texts: some Publisher<String, Never> = URLSession.shared.dataTaskPublisher(
      for: try #require(URL(string: address))
    )
    .map { String(decoding: $0.data, as: UTF8.self) }.catch { Just("\($0.code.rawValue)") }
    for _ in 0..<2 { #expect(await texts.values.reduce(into: []) { $0.append($1) } == [expected]) }
  }

  @Test func assignIsASubscriber() {
    final class Store { var number: Int = 0 }
    let store: Store = Store()
    [1, 2].publisher.subscribe(Subscribers.Assign(object: store, keyPath: \.number))
    #expect(store.number == 2)
  }
}
