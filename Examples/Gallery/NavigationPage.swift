import SwiftUI

struct NavigationPage: View {
  private static let plants: [String] = ["Clematis", "Honeysuckle", "Hop", "Jasmine", "Sweet pea", "Wisteria"]

  @State private var path: [Int] = []
  @State private var query: String = ""
  @State private var plant: String? = nil

  var body: some View {
    TabView {
      Tab("Stack", systemImage: "square.stack") { stack }
      Tab("Split", systemImage: "sidebar.left") { split }
      Tab("Pages", systemImage: "book") {
        TabView { ForEach(Self.plants, id: \.self) { Text($0).font(.largeTitle) } }.tabViewStyle(.page)
      }
    }
  }

  private var stack: some View {
    NavigationStack(path: $path) {
      List(1..<50) { NavigationLink("Bed \($0)", value: $0) }
        .navigationTitle("Garden")
        .navigationDestination(for: Int.self) { bed in
          NavigationLink("On to bed \(bed + 1)", value: bed + 1)
            .navigationTitle("Bed \(bed)")
            .toolbar {
              Button("Home", systemImage: "house") { path = [] }
            }
        }
        .toolbar { ToolbarItem(placement: .bottomBar) { Text("49 beds").foregroundStyle(.secondary) } }
    }
  }

  private var split: some View {
    NavigationSplitView {
      List(
        Self.plants.filter { query.isEmpty || $0.localizedCaseInsensitiveContains(query) }, id: \.self,
        selection: $plant
      ) { Text($0) }
      .navigationTitle("Plants")
    } detail: {
      Text(plant ?? "Choose a plant").foregroundStyle(plant == nil ? .secondary : .primary)
    }
    .searchable(text: $query)
  }
}
