import SwiftUI
import Testing
import TrellisTesting

/// A look's drawings have their types erased, which must not make a lazy container build the controls out of sight.
@MainActor
struct LazyControlTests {
  private func attributes(of count: Int, _ item: @escaping () -> some View) -> Int {
    let grid: some View = ScrollView {
      LazyVGrid(columns: [GridItem(), GridItem()]) { ForEach(0..<count, id: \.self) { _ in item() } }
    }
    return TestHost(grid, size: CGSize(width: 300, height: 200)).viewGraph.graph.counters.attributes
  }

  private func attributesOfEachHidden(_ item: @escaping () -> some View) -> Int {
    (attributes(of: 400, item) - attributes(of: 200, item)) / 200
  }

  @Test func aControlOutOfSightStopsBeforeItsDrawing() {
    #expect(attributesOfEachHidden { Button("Title") {} } == 0)
    #expect(attributesOfEachHidden { GroupBox { Text("Content") } } == 0)
  }
}
