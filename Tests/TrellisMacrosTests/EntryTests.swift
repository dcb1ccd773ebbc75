import SwiftUI
import Testing
import TrellisTesting

/// Not `Sendable`, which a default need not be.
private final class Service {
  let name: String = "service"
}

extension EnvironmentValues {
  @Entry var greeting: String = "hello"
  @Entry var inferred = 1.5
  @Entry var missing: Int?
  // swift-format-ignore: UseShorthandTypeNames
  @Entry var spelledOut: Optional<Int>
  @Entry fileprivate var service: Service = Service()
  @Entry fileprivate var inferredService = Service()
  @Entry var `default`: [String: Int] = ["var": 1]
  @Entry var action: (Int) -> Int = { $0 + 1 }
  @Entry var callback: (@MainActor () -> Void)?
  /// A comment with `let x = 1` in it.
  @available(*, deprecated, message: "var other: Int = 0")
  @Entry var old: Int = 0
  // swift-format-ignore
  @Entry public var /* let */ awkward: String =  // a comment with a "quote
    """
    a } \("b \(1)" + #"\("#)
    """  // and another
  @Entry var matched: Bool = "}".contains(/[}"]/)
  @Entry var paragraphs = """
    one

      two
    """
  // swift-format-ignore: UseShorthandTypeNames
  @Entry var qualified: Swift.Optional<Int>
  @Entry var unwrapped: Int!
}

extension SwiftUI.Transaction {
  @Entry var isUrgent: Bool = false
}

@Suite struct EntryTests {
  @Test func defaultsAreTheInitialValues() {
    let values: EnvironmentValues = EnvironmentValues()
    #expect(values.greeting == "hello" && values.inferred == 1.5)
    #expect(values.missing == nil && values.spelledOut == nil && values.callback == nil)
    #expect(values.service.name == "service" && values.inferredService.name == "service")
    #expect(values.default == ["var": 1] && values.action(1) == 2)
    #expect(values.awkward == #"a } b 1\("#)
  }

  @Test func literalsAndOptionalsKeepTheirMeaning() {
    let values: EnvironmentValues = EnvironmentValues()
    #expect(values.matched)
    #expect(values.paragraphs == "one\n\n  two")
    #expect(values.qualified == nil)
    #expect(values.unwrapped == nil)
  }

  @Test func eachEntryHasAKeyOfItsOwn() {
    var values: EnvironmentValues = EnvironmentValues()
    values.missing = 1
    #expect(values.missing == 1 && values.spelledOut == nil)
    var transaction: Transaction = Transaction()
    #expect(!transaction.isUrgent)
    transaction.isUrgent = true
    #expect(transaction.isUrgent)
  }

  @MainActor @Test func aViewReadsAnEntry() {
    struct Greeting: View {
      @Environment(\.greeting) private var greeting: String

      var body: some View { Text(greeting) }
    }
    let host: TestHost = TestHost(
      VStack {
        Greeting()
        Greeting().environment(\.greeting, "ciao")
      })
    #expect(host.texts == ["hello", "ciao"])
  }
}
