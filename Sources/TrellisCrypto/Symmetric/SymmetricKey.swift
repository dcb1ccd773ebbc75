import Foundation

/// The length of a symmetric key.
public struct SymmetricKeySize: Sendable {
  public let bitCount: Int

  public static var bits128: SymmetricKeySize { SymmetricKeySize(bitCount: 128) }
  public static var bits192: SymmetricKeySize { SymmetricKeySize(bitCount: 192) }
  public static var bits256: SymmetricKeySize { SymmetricKeySize(bitCount: 256) }

  public init(bitCount: Int) {
    precondition(bitCount > 0 && bitCount.isMultiple(of: 8), "A key has a whole number of bytes.")
    self.bitCount = bitCount
  }
}

/// A secret that both sides have.
public struct SymmetricKey: ContiguousBytes, Equatable, Sendable {
  /// The bytes are behind a pointer, so that printing or dumping a key does not show them. They never change.
  private final class Storage: @unchecked Sendable {
    let bytes: UnsafeMutableRawBufferPointer

    init(copying source: UnsafeRawBufferPointer) {
      bytes = .allocate(byteCount: source.count, alignment: 8)
      bytes.copyMemory(from: source)
    }

    deinit {
      if let start: UnsafeMutableRawPointer = bytes.baseAddress { explicit_bzero(start, bytes.count) }
      bytes.deallocate()
    }
  }

  private let storage: Storage

  public init(data: some ContiguousBytes) {
    storage = data.withUnsafeBytes { Storage(copying: $0) }
  }

  /// Creates a random key.
  public init(size: SymmetricKeySize) {
    self.init(data: OpenSSL.random(count: size.bitCount / 8))
  }

  public var bitCount: Int { storage.bytes.count * 8 }

  public func withUnsafeBytes<R>(_ body: (UnsafeRawBufferPointer) throws -> R) rethrows -> R {
    try withExtendedLifetime(storage) { try body(UnsafeRawBufferPointer(storage.bytes)) }
  }

  public static func == (first: Self, second: Self) -> Bool { OpenSSL.areEqual(first.byteArray, second.byteArray) }
}
