import TrellisCore

/// In bytes. A shorter string lives in its two words, unless it was given storage.
private let leastOnHeap: Int = 16

/// Tells a string and its copies from other strings, however equal.
///
/// Sound because a string is two words, which are only compared, and because the string is kept, so that no other can
/// take its address.
struct StringStorage: Equatable {
  private let string: String

  init(_ string: String) {
    self.string = string
  }

  /// Whether the string lives in its two words, as every equal one then may.
  var isInline: Bool {
    string.utf8.count < leastOnHeap && self == StringStorage(String(decoding: Array(string.utf8), as: UTF8.self))
  }

  static func == (first: StringStorage, second: StringStorage) -> Bool {
    unsafeBitCast(first.string, to: (UInt64, UInt64).self) == unsafeBitCast(second.string, to: (UInt64, UInt64).self)
  }
}

extension String {
  /// An equal string that `StringStorage` can tell from others. A short one otherwise lives in its two words.
  var withOwnStorage: String {
    guard utf8.count < leastOnHeap else { return self }
    var copy: String = self
    copy.reserveCapacity(leastOnHeap)
    return copy
  }
}
