import SwiftUI
import Testing
import TrellisTesting

@testable import TrellisCore

@MainActor
struct LayoutLoopTests {
  /// The diagnostics after an adjustment that asks for another, some number of times in all.
  private func summaries(afterRounds count: Int) -> [String] {
    let host: TestHost = TestHost(Text("A"))
    func queue(_ remaining: Int) {
      guard remaining > 0 else { return }
      host.viewGraph.services.adjustments.add(.viewport) { queue(remaining - 1) }
    }
    queue(count)
    host.update()
    return host.diagnostics.map(\.summary)
  }

  @Test func layoutThatDoesNotSettleIsReported() {
    #expect(summaries(afterRounds: 100) == [])
    #expect(summaries(afterRounds: 150).map { $0.hasPrefix("Layout was cut off after 100 rounds") } == [true])
  }
}
