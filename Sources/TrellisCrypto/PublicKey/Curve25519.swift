import Foundation

/// The curve of X25519 and Ed25519.
public enum Curve25519 {
  /// Keys that agree on a secret.
  public enum KeyAgreement {
    /// The half that stays secret.
    public struct PrivateKey: Sendable {
      private let secret: SymmetricKey
      private let key: LibraryKey

      public init() {
        self = OpenSSL.insist { try Self(rawRepresentation: SymmetricKey(size: .bits256)) }
      }

      public init(rawRepresentation: some ContiguousBytes) throws {
        secret = SymmetricKey(data: rawRepresentation)
        guard secret.bitCount == 256 else { throw CryptoKitError.incorrectKeySize }
        key = try LibraryKey("X25519", privateBytes: secret.byteArray)
      }

      public var rawRepresentation: Data { Data(secret.byteArray) }
      public var publicKey: PublicKey { OpenSSL.insist { try PublicKey(rawRepresentation: key.publicBytes()) } }

      public func sharedSecretFromKeyAgreement(with publicKeyShare: PublicKey) throws -> SharedSecret {
        try key.sharedSecret(with: publicKeyShare.key)
      }
    }

    /// The half that others get.
    public struct PublicKey: Sendable {
      public let rawRepresentation: Data
      fileprivate let key: LibraryKey

      public init(rawRepresentation: some ContiguousBytes) throws {
        self.rawRepresentation = Data(rawRepresentation.byteArray)
        guard self.rawRepresentation.count == 32 else { throw CryptoKitError.incorrectKeySize }
        key = try LibraryKey("X25519", publicBytes: rawRepresentation.byteArray)
      }
    }
  }

  /// Keys that sign.
  public enum Signing {
    /// The half that stays secret.
    public struct PrivateKey: Sendable {
      private let secret: SymmetricKey
      private let key: LibraryKey

      public init() {
        self = OpenSSL.insist { try Self(rawRepresentation: SymmetricKey(size: .bits256)) }
      }

      public init(rawRepresentation: some ContiguousBytes) throws {
        secret = SymmetricKey(data: rawRepresentation)
        guard secret.bitCount == 256 else { throw CryptoKitError.incorrectKeySize }
        key = try LibraryKey("ED25519", privateBytes: secret.byteArray)
      }

      public var rawRepresentation: Data { Data(secret.byteArray) }
      public var publicKey: PublicKey { OpenSSL.insist { try PublicKey(rawRepresentation: key.publicBytes()) } }

      public func signature(for data: some DataProtocol) throws -> Data { Data(try key.sign(message: Array(data))) }
    }

    /// The half that others get.
    public struct PublicKey: Sendable {
      public let rawRepresentation: Data
      fileprivate let key: LibraryKey

      public init(rawRepresentation: some ContiguousBytes) throws {
        self.rawRepresentation = Data(rawRepresentation.byteArray)
        guard self.rawRepresentation.count == 32 else { throw CryptoKitError.incorrectKeySize }
        key = try LibraryKey("ED25519", publicBytes: rawRepresentation.byteArray)
      }

      public func isValidSignature(_ signature: some DataProtocol, for data: some DataProtocol) -> Bool {
        key.isValid(Array(signature), message: Array(data))
      }
    }
  }
}

extension LibraryKey {
  fileprivate func publicBytes() throws -> [UInt8] {
    try OpenSSL.output(atMost: 32) { OpenSSL.rawPublicKey(handle, $0, $1) }
  }

  fileprivate func sign(message: [UInt8]) throws -> [UInt8] {
    let context: HashContext = HashContext()
    defer { withExtendedLifetime(context) {} }
    try OpenSSL.attempt(OpenSSL.startSigning(context.handle, nil, nil, nil, handle))
    return try OpenSSL.output(atMost: 64) { OpenSSL.signMessage(context.handle, $0, $1, message, UInt(message.count)) }
  }

  fileprivate func isValid(_ signature: [UInt8], message: [UInt8]) -> Bool {
    let context: HashContext = HashContext()
    defer { withExtendedLifetime(context) { OpenSSL.clearErrors() } }
    return OpenSSL.startVerifying(context.handle, nil, nil, nil, handle) == 1
      && OpenSSL.verifyMessage(context.handle, signature, UInt(signature.count), message, UInt(message.count)) == 1
  }
}
