import Foundation
import SwiftData
import SwiftUI
import Testing
import TrellisTesting

@testable import TrellisInspect

@Model private final class Draft {
  var title: String
  @Transient var clicks: Int = 0

  init(title: String) {
    self.title = title
  }
}

/// Foundation traps if it is asked to describe a predicate that has this.
private struct Unknown: StandardPredicateExpression {
  func evaluate(_ bindings: PredicateBindings) -> Bool { true }
}

@MainActor @Suite struct ModelInspectionTests {
  private static func search(_ text: String) -> Predicate<Draft> {
    #Predicate<Draft> { $0.title.localizedStandardContains(text) }
  }

  @Test func aPredicateIsSampledWithoutItsDescription() {
    let unknown: Predicate<Draft> = Predicate<Draft> { _ in Unknown() }
    #expect(ValueSample(unknown).text == "a predicate")
    #expect(ValueSample(#Predicate<Draft> { unknown.evaluate($0) }).text == "a predicate")
    #expect(ValueSample(Expression<Int, Bool> { _ in Unknown() }).text == "an expression")
    #expect(ValueSample(FetchDescriptor<Draft>(predicate: unknown)).text.contains("predicate: a predicate"))
    #expect(ValueSample(Self.search("a")) == ValueSample(Self.search("a")))
    #expect(ValueSample(Self.search("a")) != ValueSample(Self.search("b")))
  }

  @Test func aViewMayHoldAPredicate() throws {
    struct Results: View {
      let filter: Predicate<Draft>
      var body: some View { Text("Results") }
    }
    struct Search: View {
      @State private var text: String = "a"
      var body: some View {
        Results(filter: ModelInspectionTests.search(text))
        Button("Type") { text += "b" }
      }
    }
    let host: TestHost = TestHost(Search())
    try host.tap("Type")
    #expect("\(host.why("Results"))".contains("a predicate → another"), "\(host.why("Results"))")
  }

  @Test func aTransientPropertyIsNamedAsSuch() {
    struct Clicks: View {
      let draft: Draft
      var body: some View { Text("\(draft.clicks)") }
    }
    let draft: Draft = Draft(title: "a")
    let host: TestHost = TestHost(Clicks(draft: draft))
    draft.clicks = 1
    let answer: Explanation = host.whyNot("Clicks")
    #expect(answer.findings.map(\.property) == ["Draft.clicks"])
    #expect("\(answer)".contains("it is @Transient"))
    #expect("\(answer)".contains("Use @Attribute(.ephemeral)"))
  }

  @Test func aFetchEvaluatesAnExpression() throws {
    let context: ModelContext = ModelContext(try ModelContainer.inMemory(Draft.self))
    for title: String in ["a", "banana"] { context.insert(Draft(title: title)) }
    try context.save()
    let length: Expression<String, Int> = #Expression<String, Int> { $0.count }
    let long: FetchDescriptor<Draft> = FetchDescriptor(predicate: #Predicate { length.evaluate($0.title) > 1 })
    #expect(try context.fetch(long).map(\.title) == ["banana"])
  }
}
