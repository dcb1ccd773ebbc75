import Foundation

/// What two keys have agreed on, from which to derive a symmetric key.
public struct SharedSecret: ContiguousBytes, Hashable, Sendable {
  let key: SymmetricKey

  public func hkdfDerivedSymmetricKey<H: HashFunction>(
    using hashFunction: H.Type, salt: some DataProtocol, sharedInfo: some DataProtocol, outputByteCount: Int
  ) -> SymmetricKey {
    HKDF<H>.deriveKey(inputKeyMaterial: key, salt: salt, info: sharedInfo, outputByteCount: outputByteCount)
  }

  public func withUnsafeBytes<R>(_ body: (UnsafeRawBufferPointer) throws -> R) rethrows -> R {
    try key.withUnsafeBytes(body)
  }

  public func hash(into hasher: inout Hasher) { key.withUnsafeBytes { hasher.combine(bytes: $0) } }
}

/// Apple's chip for keys, which no Linux computer has.
public enum SecureEnclave {
  public static var isAvailable: Bool { false }
}
