import Foundation
import SwiftData
import SwiftUI
import TrellisTesting

/// The work on all the models of a store.
@MainActor
struct ItemWorkloads {
  private struct Items: View {
    @Query private var items: [Item]

    var body: some View {
      List(items) { Text($0.title) }
    }
  }

  let count: Int
  let url: URL

  /// Makes the store that the others read.
  func insert() throws -> Measurement {
    try? FileManager.default.removeItem(at: url)
    let context: ModelContext = ModelContext(try ModelContainer(for: Item.self, at: url))
    return try Measurement {
      for number in 0..<count { context.insert(Item(number, of: count)) }
      try context.save()
    } check: {
      try ModelContext(context.container).fetchCount(FetchDescriptor<Item>())
    }
  }

  func fetch() throws -> Measurement {
    let context: ModelContext = ModelContext(try ModelContainer(for: Item.self, at: url))
    return try Measurement {
      try context.fetch(FetchDescriptor<Item>())
    } check: { items in
      items.reduce(0) { $0 + $1.check }
    }
  }

  func list() throws -> Measurement {
    let container: ModelContainer = try ModelContainer(for: Item.self, at: url)
    return Measurement {
      TestHost(Items().modelContainer(container), size: CGSize(width: 400, height: 600))
    } check: { host in
      zip(host.texts, 0..<10).count { $0 == "Item number \($1)" }
    }
  }
}
