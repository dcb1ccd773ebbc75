import SwiftUI
import Testing
import TrellisTesting

@MainActor
struct DraftTests {
  private let amounts: Box<[Int]> = Box([1, 12])
  private let current: Box<Int> = Box(0)

  private func field() -> TestHost {
    show { [amounts, current] in TextField("Amount", value: amounts.binding[current.value], format: .number) }
  }

  @Test func aDraftAndItsHistoryStayWithTheirValue() throws {
    let host: TestHost = field()
    try host.type("2", into: "Amount")
    current.value = 1
    host.update()
    host.press("z", modifiers: .control)
    #expect(amounts.value == [12, 12])
    host.press("a", modifiers: .control)
    host.type("x")
    #expect(amounts.value == [12, 12])
  }

  @Test func typingAValueIsUndone() throws {
    let host: TestHost = field()
    try host.type("23", into: "Amount")
    host.viewGraph.send(.pointerMoved(.zero))
    host.press("z", modifiers: .control)
    #expect(amounts.value == [1, 12])
  }
}
