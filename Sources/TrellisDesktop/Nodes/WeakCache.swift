/// Finds values again for as long as something else holds them.
struct WeakCache<Key: Hashable, Value: AnyObject> {
  private struct Entry {
    weak var value: Value?
  }

  private var entries: [Key: Entry] = [:]

  var count: Int { entries.count }

  subscript(key: Key) -> Value? {
    get { entries[key]?.value }
    set { entries[key] = Entry(value: newValue) }
  }

  /// Lets go of the keys of the values that have gone.
  mutating func prune() {
    for key: Key in entries.compactMap({ $1.value == nil ? $0 : nil }) { entries[key] = nil }
  }
}
