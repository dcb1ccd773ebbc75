import Foundation
import SwiftData

/// An ordinary model. `Peers/sqlite_items.c` makes the same values.
@Model
final class Item {
  #Index<Item>([\.rank])

  var key: UUID
  var title: String
  var rank: Int
  var score: Double
  var created: Date
  var isDone: Bool
  var note: String?

  init(_ number: Int, of count: Int) {
    let bits: UInt64 = UInt64(number + 1) &* 0x9E37_79B9_7F4A_7C15
    func byte(_ index: UInt64) -> UInt8 { UInt8(truncatingIfNeeded: bits >> (index * 8)) }
    key = UUID(
      uuid: (
        byte(7), byte(6), byte(5), byte(4), byte(3), byte(2), byte(1), byte(0),
        byte(0), byte(1), byte(2), byte(3), byte(4), byte(5), byte(6), byte(7)
      ))
    title = "Item number \(number)"
    rank = shuffled(number, of: count)
    score = Double(number) / 4
    created = Date(timeIntervalSinceReferenceDate: 800_000_000 + Double(number))
    isDone = number % 3 == 0
    note = number % 2 == 0 ? "Remember to look at this again" : nil
  }

  /// Depends on every attribute.
  var check: Int {
    Int(key.uuid.0) + title.utf8.count + rank + Int(score * 4) + Int(created.timeIntervalSinceReferenceDate) % 1000
      + (isDone ? 1 : 0) + (note?.utf8.count ?? 0)
  }
}

/// The model of the queries, which also sort by a text.
@Model
final class Entry {
  #Index<Entry>([\.rank], [\.title])

  var title: String
  var rank: Int
  var created: Date

  init(_ number: Int, of count: Int) {
    title = "Entry \(shuffled(number, of: count))"
    rank = shuffled(number, of: count)
    created = Date(timeIntervalSinceReferenceDate: Double(number))
  }
}

/// Gives each number below `count` once, out of order, since the factor is prime.
private func shuffled(_ number: Int, of count: Int) -> Int { number * 7919 % count }
