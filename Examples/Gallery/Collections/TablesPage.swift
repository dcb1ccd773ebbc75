import SwiftUI

struct TablesPage: View {
  @State private var plants: [Plant] = Plant.all
  @State private var selection: Set<Int> = []
  @State private var order: [KeyPathComparator<Plant>] = [KeyPathComparator(\.id)]

  var body: some View {
    VStack(alignment: .leading) {
      Table(plants, selection: $selection, sortOrder: $order) {
        TableColumn("No.", value: \.id) { Text("\($0.id)").monospacedDigit() }.width(56)
        TableColumn("Name", value: \.name)
        TableColumn("Height", value: \.height) { Text("\($0.height) cm") }.width(max: 96)
        TableColumn("Growth") { ProgressView(value: Double($0.height), total: 300) }
      }
      .tableStyle(.bordered)
      .onChange(of: order) { plants.sort(using: order) }
      .contextMenu(forSelectionType: Int.self) { ids in
        Button("Remove", role: .destructive) {
          plants.removeAll { ids.contains($0.id) }
          selection.subtract(ids)
        }
        .disabled(ids.isEmpty)
      }
      Text("\(selection.count) of \(plants.count) selected. A heading sorts by its column.").foregroundStyle(.secondary)
    }
  }
}

private struct Plant: Identifiable {
  let id: Int
  let name: String
  let height: Int

  private static let names: [String] = ["Clematis", "Hop", "Jasmine", "Ivy", "Wisteria", "Sweet pea", "Honeysuckle"]
  static let all: [Plant] = (1...2000).map { Plant(id: $0, name: names[$0 % names.count], height: 20 + $0 * 73 % 280) }
}
