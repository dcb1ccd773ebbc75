/// A fact about a view's ancestors that is settled when the view is built, such as "there is a safe area".
///
/// Unlike a value in the environment it needs no attribute, so it can decide which attributes a view gets at all.
protocol SurroundingsKey {
  associatedtype Value

  /// Whether a subview keeps the value from where it was declared, when its container shows it somewhere else.
  static var followsSubviews: Bool { get }
}

/// The facts that a view's ancestors have stated. Each feature declares its own keys.
struct Surroundings {
  private class Entry {
    let key: ObjectIdentifier
    let followsSubviews: Bool

    init(key: ObjectIdentifier, followsSubviews: Bool) {
      self.key = key
      self.followsSubviews = followsSubviews
    }
  }

  private final class TypedEntry<Key: SurroundingsKey>: Entry {
    let value: Key.Value

    init(_ value: Key.Value) {
      self.value = value
      super.init(key: ObjectIdentifier(Key.self), followsSubviews: Key.followsSubviews)
    }
  }

  /// There are only ever a few, and most views have none.
  private var entries: [Entry] = []

  subscript<Key: SurroundingsKey>(key: Key.Type) -> Key.Value? {
    get { entries.first { $0.key == ObjectIdentifier(key) }.map { ($0 as! TypedEntry<Key>).value } }
    set {
      entries.removeAll { $0.key == ObjectIdentifier(key) }
      if let newValue { entries.append(TypedEntry<Key>(newValue)) }
    }
  }

  /// Takes what a subview brings along from where it was declared.
  mutating func merge(declared: Surroundings) {
    for entry in declared.entries where entry.followsSubviews {
      entries.removeAll { $0.key == entry.key }
      entries.append(entry)
    }
  }
}
