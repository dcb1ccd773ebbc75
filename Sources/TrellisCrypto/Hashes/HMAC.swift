import Foundation

/// Shows that a message comes from someone who has a key.
public struct HMAC<H: HashFunction>: Sendable {
  public typealias Key = SymmetricKey
  public typealias MAC = HashedAuthenticationCode<H>

  private var state: HashState

  public init(key: SymmetricKey) {
    state = HashState(H.self, key: key)
  }

  public mutating func update(data: some DataProtocol) {
    for region in data.regions { region.withUnsafeBytes { state.update($0) } }
  }

  public func finalize() -> MAC { MAC(bytes: state.result()) }

  public static func authenticationCode(for data: some DataProtocol, using key: SymmetricKey) -> MAC {
    var code: HMAC = HMAC(key: key)
    code.update(data: data)
    return code.finalize()
  }

  public static func isValidAuthenticationCode(
    _ authenticationCode: some ContiguousBytes, authenticating authenticatedData: some DataProtocol,
    using key: SymmetricKey
  ) -> Bool {
    OpenSSL.areEqual(authenticationCode.byteArray, Self.authenticationCode(for: authenticatedData, using: key).bytes)
  }
}

/// A code that shows who a message comes from.
public protocol MessageAuthenticationCode: Hashable, Sendable, ContiguousBytes, CustomStringConvertible, Sequence
where Element == UInt8 {
  var byteCount: Int { get }
}

extension MessageAuthenticationCode {
  public func makeIterator() -> Array<UInt8>.Iterator { byteArray.makeIterator() }

  public static func == (first: Self, second: some DataProtocol) -> Bool {
    OpenSSL.areEqual(first.byteArray, Array(second))
  }
}

/// The result of an HMAC.
public struct HashedAuthenticationCode<H: HashFunction>: MessageAuthenticationCode {
  public typealias Element = UInt8

  fileprivate let bytes: [UInt8]

  public var byteCount: Int { bytes.count }
  public var description: String { "HMAC with \(H._algorithm.name): \(bytes.hexadecimal)" }

  public func withUnsafeBytes<R>(_ body: (UnsafeRawBufferPointer) throws -> R) rethrows -> R {
    try bytes.withUnsafeBytes(body)
  }

  public func hash(into hasher: inout Hasher) { hasher.combine(bytes) }
  public static func == (first: Self, second: Self) -> Bool { OpenSSL.areEqual(first.bytes, second.bytes) }
}
