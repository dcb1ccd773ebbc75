import SwiftUI
import Testing
import TrellisTesting

/// A change that reads its own property sees the value from just before it, however late in a loop it first does so.
@MainActor @Suite struct SelfReadingChangeTests {
  private struct Owner: View {
    let act: (Owner) -> Void
    @State var values: [Int] = []

    var body: some View { Text(verbatim: "Last \(values.last ?? 0)").onTapGesture { act(self) } }
  }

  private final class Store: ObservableObject {
    @Published var values: [Int] = []
  }

  /// Appends 1, and after 1,000 of those the number of values.
  private static func step(_ values: inout [Int], count: () -> Int) { values.append(values.count < 1000 ? 1 : count()) }

  @Test(arguments: [false, true])
  func onState(throughBinding: Bool) throws {
    let owner: Owner = Owner { owner in
      for _ in 0...1000 {
        if throughBinding {
          Self.step(&owner.$values.wrappedValue) { owner.values.count }
        } else {
          Self.step(&owner.values) { owner.values.count }
        }
      }
    }
    let host: TestHost = TestHost(owner, tracing: false)
    try host.tap("Last 0")
    #expect(host.texts == ["Last 1000"])
  }

  @Test func onAPublishedProperty() {
    let store: Store = Store()
    for _ in 0...1000 { Self.step(&store.values) { store.values.count } }
    #expect(store.values == Array(repeating: 1, count: 1000) + [1000])
  }
}
