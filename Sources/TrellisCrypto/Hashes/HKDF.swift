import Foundation
import TrellisFoundation

/// Derives keys from a secret, as RFC 5869 says.
public struct HKDF<H: HashFunction>: Sendable {
  public static func deriveKey(
    inputKeyMaterial: SymmetricKey, salt: some DataProtocol = Data(), info: some DataProtocol = Data(),
    outputByteCount: Int
  ) -> SymmetricKey {
    let key: HashedAuthenticationCode<H> = extract(inputKeyMaterial: inputKeyMaterial, salt: salt)
    return expand(pseudoRandomKey: key, info: info, outputByteCount: outputByteCount)
  }

  public static func extract<Salt: DataProtocol>(
    inputKeyMaterial: SymmetricKey, salt: Salt?
  ) -> HashedAuthenticationCode<H> {
    HMAC<H>.authenticationCode(for: inputKeyMaterial.byteArray, using: SymmetricKey(data: salt.map { Array($0) } ?? []))
  }

  public static func expand<Info: DataProtocol>(
    pseudoRandomKey prk: some ContiguousBytes, info: Info?, outputByteCount: Int
  ) -> SymmetricKey {
    guard outputByteCount > 0 else { return SymmetricKey(data: Data()) }
    let (key, info): ([UInt8], [UInt8]) = (prk.byteArray, info.map { Array($0) } ?? [])
    return OpenSSL.insist {
      let operation: Handle = try OpenSSL.attempt(OpenSSL.newNamedOperation(nil, "HKDF", nil))
      defer { OpenSSL.freeOperation(operation) }
      try OpenSSL.attempt(OpenSSL.startDerive(operation))
      try OpenSSL.attempt(OpenSSL.setHKDFMode(operation, OpenSSL.expandOnly))
      try OpenSSL.attempt(OpenSSL.setHKDFDigest(operation, OpenSSL.digestNamed(H._algorithm.name)))
      try OpenSSL.attempt(OpenSSL.setHKDFKey(operation, key, Int32(key.count)))
      if !info.isEmpty { try OpenSSL.attempt(OpenSSL.addHKDFInfo(operation, info, Int32(info.count))) }
      return SymmetricKey(data: try OpenSSL.output(atMost: outputByteCount) { OpenSSL.derive(operation, $0, $1) })
    }
  }
}
