import Combine
import Foundation
import Testing

@testable import TrellisCombine

@MainActor @Suite struct ObservableObjectTests {
  @MainActor private class Base: ObservableObject {
    var plain: Bool = false
    @Published var count: Int = 0
  }

  private final class Derived<Value>: Base {
    weak var other: Base? = nil
    @Published var values: [Value] = []
  }

  private final class Manual: NSObject, ObservableObject {}

  @Test func everyPublishedPropertyAnnouncesBeforeItChanges() {
    let model: Derived<String> = Derived()
    var log: [String] = []
    let tokens: [AnyCancellable] = [
      model.objectWillChange.sink { log.append("will \(model.count) \(model.values)") },
      model.$count.sink { log.append("\(model.count) to \($0)") },
    ]
    model.plain = true
    model.count = 1
    model.values.append("a")
    withExtendedLifetime(tokens) {}
    #expect(log == ["0 to 0", "will 0 []", "0 to 1", "will 1 []"])
    #expect(Recorder(model.$count).values == [1])
  }

  @Test func anObjectWithNoPublishedPropertyKeepsItsPublisherWhileItIsUsed() {
    let (model, other): (Manual, Manual) = (Manual(), Manual())
    var count: Int = 0
    let token: AnyCancellable = model.objectWillChange.sink { count += 1 }
    model.objectWillChange.send()
    other.objectWillChange.send()
    #expect(count == 1)
    #expect(PublisherTable.entries.withValue { $0[ObjectIdentifier(model)] != nil })
    token.cancel()
    #expect(PublisherTable.entries.withValue { $0[ObjectIdentifier(model)] == nil })
  }

  @Test func aNewObjectDoesNotInheritTheSubscribersOfADeadOne() {
    var count: Int = 0
    let token: AnyCancellable = Manual().objectWillChange.sink { count += 1 }
    for _ in 0..<100 { Manual().objectWillChange.send() }
    token.cancel()
    #expect(count == 0)
  }

  @Test func assignmentLastsAsLongAsTheObject() {
    let subject: PassthroughSubject<Int, Never> = PassthroughSubject()
    var model: Base? = Base()
    var (changes, isCancelled): (Int, Bool) = (0, false)
    let token: AnyCancellable? = model?.objectWillChange.sink { changes += 1 }
    subject.handleEvents(receiveCancel: { isCancelled = true }).assign(to: &model!.$count)
    subject.send(4)
    #expect(model?.count == 4 && changes == 1 && !isCancelled)
    model = nil
    #expect(isCancelled)
    token?.cancel()
  }

  @Test func cancelledSubscribersAreSweptAway() {
    let model: Base = Base()
    var count: Int = 0
    var tokens: [AnyCancellable] = (0..<10_000).map { _ in model.objectWillChange.sink { count += 1 } }
    model.count = 1
    tokens.removeFirst(9_999)
    model.count = 2
    #expect(count == 10_001)
    #expect(model.objectWillChange.broadcaster.state.withValue { $0.outlets.count } <= 2)
    withExtendedLifetime(tokens) {}
  }
}
