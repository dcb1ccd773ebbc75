import Foundation

/// Orders strings as the user's language does.
public struct LocalizedStringComparator: SortComparator, Sendable {
  fileprivate let options: String.CompareOptions
  /// Whether the order is turned round.
  public var order: SortOrder = .forward

  public func compare(_ first: String, _ second: String) -> ComparisonResult {
    let locale: Locale = ProcessLocale.standard.locale(for: .collation)
    return order == .forward
      ? first.compare(second, options: options, locale: locale)
      : second.compare(first, options: options, locale: locale)
  }

  public func hash(into hasher: inout Hasher) {
    hasher.combine(options.rawValue)
    hasher.combine(order)
  }
}

extension SortComparator where Self == LocalizedStringComparator {
  /// Orders strings as a file manager does: whatever their case, and with numbers by their value.
  public static var localizedStandard: Self {
    Self(options: [.caseInsensitive, .numeric, .widthInsensitive, .forcedOrdering])
  }

  /// Orders strings by the alphabet of the user's language.
  public static var localized: Self { Self(options: []) }
}

// Foundation's own methods use `Locale.current`, which cannot hold a separate choice for sorting.
extension String {
  /// Compares as a file manager does, in the user's order.
  public func localizedStandardCompare(_ other: String) -> ComparisonResult {
    LocalizedStringComparator.localizedStandard.compare(self, other)
  }

  /// Compares by the alphabet of the user's language.
  public func localizedCompare(_ other: String) -> ComparisonResult {
    LocalizedStringComparator.localized.compare(self, other)
  }

  /// Compares by the alphabet of the user's language, whatever the case.
  public func localizedCaseInsensitiveCompare(_ other: String) -> ComparisonResult {
    LocalizedStringComparator(options: .caseInsensitive).compare(self, other)
  }

  fileprivate subscript(collatedBy comparator: LocalizedStringComparator) -> CollatedString {
    CollatedString(string: self, comparator: comparator)
  }
}

// On Apple's platforms these sort strings as `localizedStandard` does. On Linux, Foundation's own use code points.

extension KeyPathComparator {
  /// Creates a comparator that orders by a string, in the user's order.
  public init(_ keyPath: KeyPath<Compared, String> & Sendable, order: SortOrder = .forward) {
    self.init(keyPath, comparator: .localizedStandard, order: order)
  }

  /// Creates a comparator that orders by an optional string, in the user's order and with `nil` first.
  public init(_ keyPath: KeyPath<Compared, String?> & Sendable, order: SortOrder = .forward) {
    self.init(keyPath, comparator: .localizedStandard, order: order)
  }
}

extension SortDescriptor {
  /// Creates a descriptor that orders by a string, in the user's order.
  public init(_ keyPath: KeyPath<Compared, String> & Sendable, order: SortOrder = .forward) {
    self.init(keyPath, comparator: LocalizedStringComparator.localizedStandard, order: order)
  }

  /// Creates a descriptor that orders by a string, with one of the localized comparators.
  public init(
    _ keyPath: KeyPath<Compared, String> & Sendable, comparator: LocalizedStringComparator, order: SortOrder = .forward
  ) {
    // Appending forgets that both parts are sendable. The marker has no layout of its own.
    let collated: KeyPath<Compared, CollatedString> = keyPath.appending(path: \String.[collatedBy: comparator])
    self.init(unsafeBitCast(collated, to: (KeyPath<Compared, CollatedString> & Sendable).self), order: order)
  }
}

/// A descriptor takes no comparator of ours, but it does take any comparable value.
private struct CollatedString: Comparable {
  let string: String
  let comparator: LocalizedStringComparator

  static func < (first: CollatedString, second: CollatedString) -> Bool {
    first.comparator.compare(first.string, second.string) == .orderedAscending
  }
}
