import Glibc

/// The one stretch in which an array of models differs from what it was.
///
/// A property's setter is not told what was done to its array. Comparing memory keeps that search out of sight even
/// when a loop appends to a long relationship. It is sound because an array of objects holds just their addresses.
struct ArrayEdit {
  private static let block: Int = 256

  /// Positions in the old array.
  let removed: Range<Int>
  /// Positions in the new one.
  let inserted: Range<Int>

  init<Model: AnyObject>(from old: [ObjectIdentifier], to new: [Model]) {
    let shorter: Int = min(old.count, new.count)
    let prefix: Int = Self.matchLength(limit: shorter) { Self.areSame(old, at: $0, new, at: $0, count: $1) }
    let suffix: Int = Self.matchLength(limit: shorter - prefix) {
      Self.areSame(old, at: old.count - $0 - $1, new, at: new.count - $0 - $1, count: $1)
    }
    removed = prefix..<old.count - suffix
    inserted = prefix..<new.count - suffix
  }

  /// - Parameter matches: Whether some elements match, given how many come before them and how many they are.
  private static func matchLength(limit: Int, matches: (Int, Int) -> Bool) -> Int {
    if matches(0, limit) { return limit }
    var length: Int = 0
    for step in [block, 1] {
      while length + step <= limit, matches(length, step) { length += step }
    }
    return length
  }

  private static func areSame<Model>(
    _ old: [ObjectIdentifier], at oldStart: Int, _ new: [Model], at newStart: Int, count: Int
  ) -> Bool {
    old[oldStart..<oldStart + count].withUnsafeBytes { first in
      new[newStart..<newStart + count].withUnsafeBytes { second in
        guard let firstStart = first.baseAddress, let secondStart = second.baseAddress else { return true }
        return memcmp(firstStart, secondStart, first.count) == 0
      }
    }
  }
}
