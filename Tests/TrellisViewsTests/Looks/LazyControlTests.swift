import SwiftUI
import Testing
import TrellisTesting

/// A look's drawings have their types erased, which must not make a lazy container build the controls out of sight.
@MainActor
struct LazyControlTests {
  /// How many attributes a view takes when it is written far down a lazy stack.
  private func attributes(ofHidden view: some View) -> Int {
    func total(_ last: some View) -> Int {
      let stack: some View = ScrollView {
        LazyVStack {
          ForEach(0..<500, id: \.self) { Text("\($0)") }
          last
        }
      }
      let host: TestHost = TestHost(stack, size: CGSize(width: 300, height: 200))
      return withExtendedLifetime(host) { host.viewGraph.graph.counters.attributes }
    }
    return total(view) - total(EmptyView())
  }

  @Test func aControlOutOfSightStopsBeforeItsDrawing() {
    #expect(attributes(ofHidden: Text("Title")) == 1)
    // The rest are for choosing the style.
    #expect(attributes(ofHidden: Button("Title") {}) == 6)
    #expect(attributes(ofHidden: GroupBox { Text("Content") }) == 6)
  }
}
