// Takes one measurement for `scripts/bench`, and prints it as JSON with a check value.
//
//     DataBenchmarks WORKLOAD COUNT FILE
//
// `insert` makes the file for `fetch` and `list`, and `fill` makes it for the rest. Both replace what is there.

import Foundation
import SwiftData

guard CommandLine.arguments.count == 4, let count = Int(CommandLine.arguments[2]) else {
  fatalError("Give a workload, a count and a file.")
}
let items: ItemWorkloads = ItemWorkloads(count: count, url: URL(filePath: CommandLine.arguments[3]))
let entries: EntryWorkloads = EntryWorkloads(count: count, url: items.url)

let measurement: Measurement =
  switch CommandLine.arguments[1] {
  case "insert": try items.insert()
  case "fetch": try items.fetch()
  case "list": try items.list()
  case "fill": try entries.fill()
  case "open": try entries.open()
  case "unsorted": try entries.query()
  case "by-number": try entries.query(sortBy: [SortDescriptor(\.rank)])
  case "by-text": try entries.query(sortBy: [SortDescriptor(\.title)])
  case "equal": try entries.query(#Predicate<Entry> { $0.rank == 500 })
  case let other: fatalError("No such workload: \(other)")
  }
print(#"{"seconds": \#(measurement.seconds), "check": \#(measurement.check)}"#)
