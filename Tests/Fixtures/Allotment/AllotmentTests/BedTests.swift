import Testing
import TrellisTesting

@testable import Allotment

@MainActor @Test func sowingAddsARow() throws {
  let host: TestHost = TestHost(BedView())
  try host.tap("Sow")
  #expect(host.texts.contains("Leeks 1") && host.diagnostics.isEmpty)
  #expect(try host.frame(of: "green leaf").width == 16)
}
