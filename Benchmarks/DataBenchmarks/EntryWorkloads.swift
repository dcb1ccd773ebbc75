import Foundation
import SwiftData

/// The work whose cost must not grow with the store.
struct EntryWorkloads {
  let count: Int
  let url: URL

  /// Makes the store that the others read.
  func fill() throws -> Measurement {
    try? FileManager.default.removeItem(at: url)
    let container: ModelContainer = try ModelContainer(for: Entry.self, at: url)
    return try Measurement {
      for start in stride(from: 0, to: count, by: 100_000) {
        let context: ModelContext = ModelContext(container)
        for number in start..<min(start + 100_000, count) { context.insert(Entry(number, of: count)) }
        try context.save()
      }
    } check: {
      try ModelContext(container).fetchCount(FetchDescriptor<Entry>())
    }
  }

  func open() throws -> Measurement {
    try Measurement.median {
      try Measurement {
        try ModelContainer(for: Entry.self, at: url)
      } check: { container in
        container.schema.entities.count
      }
    }
  }

  /// Fetches 20 at most, each time in a new context.
  func query(_ predicate: Predicate<Entry>? = nil, sortBy: [SortDescriptor<Entry>] = []) throws -> Measurement {
    let container: ModelContainer = try ModelContainer(for: Entry.self, at: url)
    var descriptor: FetchDescriptor<Entry> = FetchDescriptor(predicate: predicate, sortBy: sortBy)
    descriptor.fetchLimit = 20
    return try Measurement.median {
      let context: ModelContext = ModelContext(container)
      return try Measurement {
        try context.fetch(descriptor)
      } check: { entries in
        entries.reduce(0) { $0 + $1.rank }
      }
    }
  }
}
