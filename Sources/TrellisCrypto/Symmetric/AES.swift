import Foundation

/// The Advanced Encryption Standard.
public enum AES {
  /// AES in Galois/Counter Mode, which encrypts and authenticates.
  public enum GCM {}
}

extension AES.GCM {
  /// A number that must never be used twice with one key.
  public struct Nonce: ContiguousBytes, Sequence, Sendable {
    fileprivate let bytes: [UInt8]

    /// Creates a random one.
    public init() {
      bytes = OpenSSL.random(count: AuthenticatedCipher.nonceLength)
    }

    public init(data: some DataProtocol) throws {
      guard data.count >= AuthenticatedCipher.nonceLength else { throw CryptoKitError.incorrectParameterSize }
      bytes = Array(data)
    }

    public func makeIterator() -> Array<UInt8>.Iterator { bytes.makeIterator() }

    public func withUnsafeBytes<R>(_ body: (UnsafeRawBufferPointer) throws -> R) rethrows -> R {
      try bytes.withUnsafeBytes(body)
    }
  }

  /// An encrypted message, with all but the key that opening it needs.
  public struct SealedBox: Sendable {
    public let nonce: Nonce
    public let ciphertext: Data
    public let tag: Data

    public init(nonce: Nonce, ciphertext: some DataProtocol, tag: some DataProtocol) throws {
      guard tag.count == AuthenticatedCipher.tagLength else { throw CryptoKitError.incorrectParameterSize }
      self.nonce = nonce
      self.ciphertext = Data(ciphertext)
      self.tag = Data(tag)
    }

    public init(combined: some DataProtocol) throws {
      let rest: Data = Data(combined).dropFirst(AuthenticatedCipher.nonceLength)
      try self.init(
        nonce: Nonce(data: combined.prefix(AuthenticatedCipher.nonceLength)),
        ciphertext: rest.dropLast(AuthenticatedCipher.tagLength), tag: rest.suffix(AuthenticatedCipher.tagLength))
    }

    /// The nonce, the ciphertext and the tag in a row, or `nil` if the nonce is not of the usual length.
    public var combined: Data? {
      nonce.bytes.count == AuthenticatedCipher.nonceLength ? Data(nonce.bytes) + ciphertext + tag : nil
    }
  }

  public static func seal(
    _ message: some DataProtocol, using key: SymmetricKey, nonce: Nonce? = nil,
    authenticating authenticatedData: some DataProtocol = Data()
  ) throws -> SealedBox {
    let nonce: Nonce = nonce ?? Nonce()
    let (ciphertext, tag): (Data, Data) = try cipher(key, nonce, Data(authenticatedData)).seal(Data(message))
    return try SealedBox(nonce: nonce, ciphertext: ciphertext, tag: tag)
  }

  public static func open(
    _ sealedBox: SealedBox, using key: SymmetricKey, authenticating authenticatedData: some DataProtocol = Data()
  ) throws -> Data {
    try cipher(key, sealedBox.nonce, Data(authenticatedData)).open(sealedBox.ciphertext, tag: sealedBox.tag)
  }

  private static func cipher(_ key: SymmetricKey, _ nonce: Nonce, _ authenticated: Data) throws -> AuthenticatedCipher {
    guard [128, 192, 256].contains(key.bitCount) else { throw CryptoKitError.incorrectKeySize }
    let name: String = "aes-\(key.bitCount)-gcm"
    return AuthenticatedCipher(name: name, key: key, nonce: nonce.bytes, authenticated: authenticated)
  }
}
