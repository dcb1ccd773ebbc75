import SwiftUI

struct Item: Identifiable {
  let id: Int
  var title: String
  var detail: String
  var isOn: Bool
}

@Observable
final class Store {
  var items: [Item] = (0..<10_000).map {
    Item(id: $0, title: "Item number \($0)", detail: "Some detail about item \($0)", isOn: $0 % 3 == 0)
  }
}

struct ItemRow: View {
  @Binding var item: Item

  var body: some View {
    HStack {
      Image(systemName: "folder")
      VStack(alignment: .leading) {
        Text(item.title)
        Text(item.detail).font(.caption).foregroundStyle(.secondary)
      }
      Spacer()
      Toggle("On", isOn: $item.isOn).labelsHidden().toggleStyle(.switch)
    }
  }
}

/// A sidebar, and a list of 10,000 rows with a switch in each.
struct Mailbox: View {
  @State private var store: Store = Store()
  @State private var folder: Int? = 0

  var body: some View {
    NavigationSplitView {
      List(0..<10, id: \.self, selection: $folder) { Label("Folder \($0)", systemImage: "folder") }
    } detail: {
      List($store.items) { $item in ItemRow(item: $item) }
    }
  }
}
