import Foundation

/// Orders strings as the user's language does.
public struct LocalizedStringComparator: SortComparator, Sendable {
  let style: Collator.Style
  /// Whether the order is turned round.
  public var order: SortOrder = .forward

  /// What orders the strings when `order` is forward.
  package var collator: Collator { ProcessLocale.collator(style) }

  public func compare(_ first: String, _ second: String) -> ComparisonResult {
    order == .forward ? collator.compare(first, second) : collator.compare(second, first)
  }
}

extension SortComparator where Self == LocalizedStringComparator {
  /// Orders strings as a file manager does: whatever their case, and with numbers by their value.
  public static var localizedStandard: Self { Self(style: .standard) }

  /// Orders strings by the alphabet of the user's language.
  public static var localized: Self { Self(style: .alphabetical) }
}

// Apple declares these two here. Foundation's type cannot hold them on Linux, so they have another.
extension String.StandardComparator {
  /// Orders strings as a file manager does: whatever their case, and with numbers by their value.
  public static var localizedStandard: LocalizedStringComparator { LocalizedStringComparator(style: .standard) }

  /// Orders strings by the alphabet of the user's language.
  public static var localized: LocalizedStringComparator { LocalizedStringComparator(style: .alphabetical) }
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
    LocalizedStringComparator(style: .caseInsensitive).compare(self, other)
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
