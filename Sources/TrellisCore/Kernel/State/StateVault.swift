/// Keeps the state of one subgraph's views while their row is scrolled out of a lazy container.
///
/// Building the same type in the same identity always makes the same things in the same order. So each body, branch
/// and `ForEach` takes the next slot as it is made, and finds there what its predecessor left.
@MainActor
final class StateVault {
  private var slots: [any VaultSlot] = []
  private var next: Int = 0

  var isEmpty: Bool { slots.allSatisfy(\.isEmpty) }

  /// Call before building the views again.
  func rewound() -> StateVault {
    next = 0
    return self
  }

  func nextSlot<Slot: VaultSlot>(_ make: @MainActor () -> Slot) -> Slot {
    defer { next += 1 }
    if next == slots.count { slots.append(make()) }
    guard let slot = slots[next] as? Slot else { preconditionFailure("A row was rebuilt in another order.") }
    return slot
  }
}

@MainActor
protocol VaultSlot: AnyObject {
  var isEmpty: Bool { get }
}

/// What one view's dynamic properties keep.
final class Keepsakes: VaultSlot {
  var storage: [AnyObject?]? = nil

  var isEmpty: Bool { storage?.allSatisfy { $0 == nil } ?? true }
}

/// The vaults of the subgraphs that a branch or a `ForEach` makes.
final class KeyedVaults<Key: Hashable>: VaultSlot {
  /// With a row's last known index.
  var entries: [Key: (vault: StateVault, index: Int)] = [:]

  var isEmpty: Bool { entries.values.allSatisfy(\.vault.isEmpty) }

  func vault(for key: Key, at index: Int) -> StateVault {
    let vault: StateVault = entries[key]?.vault ?? StateVault()
    entries[key] = (vault, index)
    return vault
  }

  /// The vault for `key`. Any other is dropped.
  func only(for key: Key) -> StateVault {
    if entries[key] == nil { entries = [:] }
    return vault(for: key, at: 0)
  }
}
