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

  /// `make` must not use the cache.
  mutating func value(for key: Key, cost: (Value) -> Int, make: () -> Value) -> Value {
    if let known: Value = value(for: key) { return known }
    let value: Value = make()
    insert(value, for: key, cost: cost(value))
    return value
  }

  mutating func value(for key: Key) -> Value? {
    if let entry: Entry = young[key] { return entry.value }
    guard let entry: Entry = old.removeValue(forKey: key) else { return nil }
    insert(entry.value, for: key, cost: entry.cost)
    return entry.value
  }

  mutating func insert(_ value: Value, for key: Key, cost: Int) {
    guard cost <= limit / 2 else { return }
    if youngCost + cost > limit / 2 {
      old = young
      young = [:]
      youngCost = 0
    }
    young[key] = (value, cost)
    youngCost += cost
  }
}
