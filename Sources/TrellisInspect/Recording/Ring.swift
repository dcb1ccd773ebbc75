/// The latest elements of a sequence. It grows as far as its capacity, and then overwrites the oldest.
struct Ring<Element> {
  let capacity: Int
  private var storage: [Element] = []
  /// How many elements have ever been added.
  private(set) var total: Int = 0

  init(capacity: Int) {
    self.capacity = capacity
  }

  var droppedCount: Int { total - storage.count }

  mutating func append(_ element: Element) {
    if total < capacity { storage.append(element) } else { storage[total % capacity] = element }
    total += 1
  }

  /// Oldest first, from the one that was added when `total` was `start`, if that is still here.
  func elements(from start: Int = 0) -> some Sequence<Element> {
    (max(start, droppedCount)..<total).lazy.map { [storage, capacity] in storage[$0 % capacity] }
  }
}
