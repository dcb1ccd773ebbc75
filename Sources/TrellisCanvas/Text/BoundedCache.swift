/// Remembers recent values, up to a total cost.
///
/// There are two generations. A value that is used moves to the young one; when that is full, the old one is dropped.
struct BoundedCache<Key: Hashable, Value> {
  private typealias Entry = (value: Value, cost: Int)

  let limit: Int
  private var young: [Key: Entry] = [:]
  private var old: [Key: Entry] = [:]
  private var youngCost: Int = 0

  init(limit: Int) {
    self.limit = limit
  }

  var count: Int { young.count + old.count }

  mutating func value(for key: Key, cost: (Value) -> Int, make: () -> Value) -> Value {
    if let entry: Entry = young[key] { return entry.value }
    var entry: Entry
    if let known: Entry = old.removeValue(forKey: key) {
      entry = known
    } else {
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
