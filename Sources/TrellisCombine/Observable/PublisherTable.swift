/// The publishers of observable objects that have no published property to keep one in.
///
/// Nothing says when such an object is freed, so the table holds its publisher weakly. Subscriptions keep the
/// publisher alive, and without them no one can tell one publisher from the next.
enum PublisherTable {
  struct Entry {
    /// Tells the object from a later one at the same address.
    weak var object: AnyObject?
    weak var publisher: ObservableObjectPublisher?
  }

  static let entries: Guarded<[ObjectIdentifier: Entry]> = Guarded([:])

  static func publisher(for object: AnyObject) -> ObservableObjectPublisher {
    let key: ObjectIdentifier = ObjectIdentifier(object)
    return entries.withValue { entries in
      if let entry = entries[key], entry.object === object, let publisher = entry.publisher { return publisher }
      let publisher: ObservableObjectPublisher = ObservableObjectPublisher(tableKey: key)
      entries[key] = Entry(object: object, publisher: publisher)
      return publisher
    }
  }

  static func removeDeadEntry(for key: ObjectIdentifier) {
    // A successor is returned so that its last release, which comes back here, is outside the lock.
    entries.withValue { entries -> ObservableObjectPublisher? in
      if let successor = entries[key]?.publisher { return successor }
      entries[key] = nil
      return nil
    }
  }
}
