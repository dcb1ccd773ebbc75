import Glibc

/// The calling thread's stack, through functions of the C library that the Glibc module leaves out.
///
/// Sound because both are declared as their manual pages declare them, and no address is dereferenced.
package enum ThreadStack {
  /// The lowest address and the size, or `nil` if the system will not say. For the main thread this reads a file.
  package static func bounds() -> (end: UInt, size: Int)? {
    var attributes: pthread_attr_t = pthread_attr_t()
    guard threadAttributes(pthread_self(), &attributes) == 0 else { return nil }
    defer { pthread_attr_destroy(&attributes) }
    var end: UnsafeMutableRawPointer? = nil
    var size: Int = 0
    pthread_attr_getstack(&attributes, &end, &size)
    return (UInt(bitPattern: end), size)
  }

  /// The innermost 64 return addresses, innermost first.
  package static func returnAddresses() -> [UInt] {
    withUnsafeTemporaryAllocation(of: UnsafeMutableRawPointer?.self, capacity: 64) { buffer in
      let count: Int32 = backtrace(buffer.baseAddress.unsafelyUnwrapped, Int32(buffer.count))
      return buffer.prefix(Int(count)).map { UInt(bitPattern: $0) }
    }
  }
}

@_extern(c, "pthread_getattr_np")
private func threadAttributes(_ thread: pthread_t, _ attributes: UnsafeMutablePointer<pthread_attr_t>) -> Int32

@_extern(c, "backtrace")
private func backtrace(_ buffer: UnsafeMutablePointer<UnsafeMutableRawPointer?>, _ count: Int32) -> Int32
