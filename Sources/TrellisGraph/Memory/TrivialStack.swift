/// A growable array of plain data with no reference counting and no uniqueness checks.
///
/// Sound because each has one owner, a record, which never copies it and calls `deallocate()` once.
@usableFromInline
struct TrivialStack<Element> {
  private var storage: UnsafeMutablePointer<Element>? = nil
  private(set) var capacity: Int = 0
  @usableFromInline private(set) var count: Int = 0

  var isEmpty: Bool { count == 0 }
  var elements: [Element] { (0..<count).map { self[$0] } }

  subscript(index: Int) -> Element {
    get {
      assert(index >= 0 && index < count)
      return storage.unsafelyUnwrapped[index]
    }
    nonmutating set {
      assert(index >= 0 && index < count)
      storage.unsafelyUnwrapped[index] = newValue
    }
  }

  @inline(__always)
  mutating func push(_ element: Element) {
    if _slowPath(count == capacity) { grow() }
    (storage.unsafelyUnwrapped + count).initialize(to: element)
    count &+= 1
  }

  @inline(__always)
  mutating func pop() -> Element? {
    guard count > 0 else { return nil }
    count &-= 1
    return storage.unsafelyUnwrapped[count]
  }

  mutating func removeAll() {
    count = 0
  }

  mutating func removeFirst(_ removed: Int) {
    count -= removed
    for index in 0..<count { self[index] = storage.unsafelyUnwrapped[index + removed] }
  }

  mutating func deallocate() {
    storage?.deallocate()
    self = TrivialStack()
  }

  @inline(never)
  private mutating func grow() {
    capacity = max(4, capacity + capacity / 2)
    let larger: UnsafeMutablePointer<Element> = .allocate(capacity: capacity)
    if let storage {
      larger.moveInitialize(from: storage, count: count)
      storage.deallocate()
    }
    storage = larger
  }
}
