import Glibc

/// The return addresses of the calling thread, innermost first. They mean something only in this process.
package struct CallStack: Sendable {
  package let addresses: [UInt]

  /// Sound because `backtrace` writes at most the count that it is given, and the addresses are never dereferenced.
  package static func capture() -> CallStack {
    withUnsafeTemporaryAllocation(of: UnsafeMutableRawPointer?.self, capacity: 64) { buffer in
      let count: Int32 = backtrace(buffer.baseAddress.unsafelyUnwrapped, Int32(buffer.count))
      return CallStack(addresses: buffer.prefix(Int(count)).map { UInt(bitPattern: $0) })
    }
  }
}

// The Glibc module leaves out this header. With only integer arguments, Swift's and C's conventions agree.
@_silgen_name("backtrace")
private func backtrace(_ buffer: UnsafeMutablePointer<UnsafeMutableRawPointer?>, _ count: Int32) -> Int32
