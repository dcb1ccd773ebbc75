import Foundation

/// The result of a hash.
public protocol Digest: Hashable, Sendable, ContiguousBytes, CustomStringConvertible, Sequence where Element == UInt8 {
  static var byteCount: Int { get }
}

extension Digest {
  public func makeIterator() -> Array<UInt8>.Iterator { byteArray.makeIterator() }

  public static func == (first: Self, second: some DataProtocol) -> Bool {
    OpenSSL.areEqual(first.byteArray, Array(second))
  }
}

/// The digest of one hash function, which apps know as `SHA256.Digest` and the like.
public struct HashDigest<Function: HashFunction>: Digest {
  public typealias Element = UInt8

  let bytes: [UInt8]

  public static var byteCount: Int { Function._algorithm.byteCount }
  public var description: String { "\(Function._algorithm.name) digest: \(bytes.hexadecimal)" }

  public func withUnsafeBytes<R>(_ body: (UnsafeRawBufferPointer) throws -> R) rethrows -> R {
    try bytes.withUnsafeBytes(body)
  }

  public func hash(into hasher: inout Hasher) { hasher.combine(bytes) }
  public static func == (first: Self, second: Self) -> Bool { OpenSSL.areEqual(first.bytes, second.bytes) }
}
