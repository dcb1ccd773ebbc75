import Glibc

extension String {
  /// How many bytes two strings have in common at their start. It is quick for long ones, even in a debug build.
  ///
  /// Sound because each pointer is used only inside the call that lends it, and within the shorter string.
  package func sharedByteCount(with other: String) -> Int {
    var (first, second): (String, String) = (self, other)
    return first.withUTF8 { first in
      second.withUTF8 { second in
        guard let left = first.baseAddress, let right = second.baseAddress else { return 0 }
        let limit: Int = Swift.min(first.count, second.count)
        var count: Int = 0
        for step: Int in [4096, 64, 1] {
          while count + step <= limit, memcmp(left + count, right + count, step) == 0 { count += step }
        }
        return count
      }
    }
  }
}
