import Foundation
import Interposing
import Testing

@Suite struct SelfCheckTests {
  private let fixture: Fixture = Fixture("RuntimeFixture")

  @Test(arguments: [
    ("fields", "2"), ("kinds", "true"), ("enums", "false"), ("optionals", "true"), ("isolation", "true"),
    ("demangling", "Swift.Int"), ("observation", "1"), ("properties", "true"), ("conformances", "true"),
    ("networking", "true"),
  ])
  func thisSwiftFits(facility: String, answer: String) throws {
    let outcome: Fixture.Outcome = try fixture.run(facility)
    #expect(outcome.errors == "")
    #expect(outcome.output == answer + "\n")
  }

  @Test(arguments: Misfit.all)
  func aSwiftThatDoesNotFitStopsTheProgramAtFirstUse(misfit: Misfit) throws {
    let outcome: Fixture.Outcome = try fixture.run(misfit.facility, replacing: misfit.source)
    let message: String =
      "Trellis does not fit this Swift: \(misfit.problem). This release of Trellis supports Swift 6.3."
    #expect(!outcome.succeeded)
    #expect(outcome.errors.contains(message))
  }
}
