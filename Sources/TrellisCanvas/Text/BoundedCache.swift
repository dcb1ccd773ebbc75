/// Remembers recent values, up to a total cost.
///
/// There are two generations. A value that is used moves to the young one; when that is full, the old one is dropped.
package struct BoundedCache<Key: Hashable, Value> {
  private typealias Entry = (value: Value, cost: Int)

  private let limit: Int
  private var young: [Key: Entry] = [:]
  private var old: [Key: Entry] = [:]
  private var youngCost: Int = 0
  /// How many values have had to be made.
  package private(set) var misses: Int = 0

  package init(limit: Int) {
    self.limit = limit
  }

  package var count: Int { young.count + old.count }

  mutating func removeAll() {
    (young, old, youngCost) = ([:], [:], 0)
  }

  package mutating func value(for key: Key, cost: (Value) -> Int, make: () -> Value) -> Value {
    if let entry: Entry = young[key] { return entry.value }
    var entry: Entry
    if let known: Entry = old.removeValue(forKey: key) {
      entry = known
    } else {
      misses += 1
      entry = (make(), 0)
      entry.cost = cost(entry.value)
    }
    guard entry.cost <= limit / 2 else { return entry.value }
    if youngCost + entry.cost > limit / 2 { (old, young, youngCost) = (young, [:], 0) }
    young[key] = entry
    youngCost += entry.cost
    return entry.value
  }
}
