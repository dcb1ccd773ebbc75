import Foundation

// On Apple's platforms a descriptor sorts strings as `localizedStandard` does. On Linux, Foundation's uses code points.
extension SortDescriptor {
  /// Creates a descriptor that orders by a string, in the user's order.
  public init(_ keyPath: KeyPath<Compared, String> & Sendable, order: SortOrder = .forward) {
    self.init(keyPath, comparator: LocalizedStringComparator.localizedStandard, order: order)
  }

  /// Creates a descriptor that orders by an optional string, in the user's order and with `nil` first.
  public init(_ keyPath: KeyPath<Compared, String?> & Sendable, order: SortOrder = .forward) {
    self.init(keyPath, comparator: LocalizedStringComparator.localizedStandard, order: order)
  }

  /// Creates a descriptor that orders by a string, with one of the localized comparators.
  public init(
    _ keyPath: KeyPath<Compared, String> & Sendable, comparator: LocalizedStringComparator, order: SortOrder = .forward
  ) {
    self.init(sendable(keyPath.appending(path: \String.[collatedBy: comparator])), order: order)
  }

  /// Creates a descriptor that orders by an optional string, with one of the localized comparators and `nil` first.
  public init(
    _ keyPath: KeyPath<Compared, String?> & Sendable, comparator: LocalizedStringComparator, order: SortOrder = .forward
  ) {
    self.init(sendable(keyPath.appending(path: \String?.[collatedBy: comparator])), order: order)
  }

  /// The collator whose keys ascend in this descriptor's forward order, after any `nil`.
  ///
  /// - Returns: `nil` unless the descriptor orders by exactly `path`, with a localized comparator that is not reversed.
  package func collator(forText path: AnyKeyPath) -> Collator? {
    guard let keyPath: AnyKeyPath = keyPath else { return nil }
    return Collator.Style.allCases.lazy.map { LocalizedStringComparator(style: $0) }.first { comparator in
      keyPath == path.appending(path: \String.[collatedBy: comparator])
        || keyPath == path.appending(path: \String?.[collatedBy: comparator])
    }?.collator
  }
}

/// Appending forgets that both parts are sendable. Sound because the marker has no layout of its own.
private func sendable<Root, Value>(_ path: KeyPath<Root, Value>) -> KeyPath<Root, Value> & Sendable {
  unsafeBitCast(path, to: (KeyPath<Root, Value> & Sendable).self)
}

extension String {
  fileprivate subscript(collatedBy comparator: LocalizedStringComparator) -> CollatedString {
    CollatedString(string: self, comparator: comparator)
  }
}

extension String? {
  fileprivate subscript(collatedBy comparator: LocalizedStringComparator) -> CollatedString? {
    self?[collatedBy: comparator]
  }
}

/// A descriptor takes no comparator of ours, but it does take any comparable value.
private struct CollatedString: Comparable {
  let string: String
  let comparator: LocalizedStringComparator

  static func == (first: CollatedString, second: CollatedString) -> Bool {
    first.comparator.compare(first.string, second.string) == .orderedSame
  }

  static func < (first: CollatedString, second: CollatedString) -> Bool {
    first.comparator.compare(first.string, second.string) == .orderedAscending
  }
}
