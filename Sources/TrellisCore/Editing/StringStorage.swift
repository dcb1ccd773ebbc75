/// Tells a string and its copies from other strings, however equal.
///
/// Sound because a string is two words, which are only compared, and because the string is kept, so that no other can
/// take its address.
struct StringStorage: Equatable {
  private let string: String

  init(_ string: String) {
    self.string = string
  }

  static func == (first: StringStorage, second: StringStorage) -> Bool {
    unsafeBitCast(first.string, to: (UInt64, UInt64).self) == unsafeBitCast(second.string, to: (UInt64, UInt64).self)
  }
}

extension String {
  /// An equal string that `StringStorage` can tell from others. A short one otherwise lives in its two words.
  var withOwnStorage: String {
    let leastOnHeap: Int = 16
    guard utf8.count < leastOnHeap else { return self }
    var copy: String = self
    copy.reserveCapacity(leastOnHeap)
    return copy
  }
}
