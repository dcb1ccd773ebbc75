import Foundation
import TrellisFoundation

/// A private key on one of NIST's curves, which apps know as `P256.Signing.PrivateKey` and the like.
public struct CurvePrivateKey<Curve: NISTCurve, Use>: Sendable {
  private let key: LibraryKey

  /// Creates a random key. There is no compact representation here, so any key will do.
  public init(compactRepresentable: Bool = true) {
    key = OpenSSL.insist { try LibraryKey.generated(on: Curve.self, start: OpenSSL.startKey) }
  }

  public init(rawRepresentation: some ContiguousBytes) throws {
    let (secret, curve): ([UInt8], [UInt8]) = (rawRepresentation.byteArray, Curve._group.identifier)
    guard secret.count == Curve._group.byteCount else { throw CryptoKitError.incorrectKeySize }
    // The structure of RFC 5915 without its public key, which the library then works out. All lengths fit in a byte.
    let start: [UInt8] = [0x02, 1, 1, 0x04, UInt8(secret.count)]
    let parameters: [UInt8] = [0xA0, UInt8(curve.count + 2), 0x06, UInt8(curve.count)] + curve
    let fields: [UInt8] = start + secret + parameters
    try self.init(derRepresentation: [0x30, UInt8(fields.count)] + fields)
  }

  public init(x963Representation: some ContiguousBytes) throws {
    let bytes: [UInt8] = x963Representation.byteArray
    guard bytes.count == 1 + 3 * Curve._group.byteCount else { throw CryptoKitError.incorrectKeySize }
    try self.init(rawRepresentation: Array(bytes.suffix(Curve._group.byteCount)))
    guard OpenSSL.areEqual(Array(self.x963Representation), bytes) else { throw CryptoKitError.invalidParameter }
  }

  public init(derRepresentation: some RandomAccessCollection<UInt8>) throws {
    try OpenSSL.library.require()
    key = try LibraryKey(taking: OpenSSL.decoding(Array(derRepresentation), by: OpenSSL.readPrivateKey))
    try key.validate(on: Curve.self, by: OpenSSL.check)
  }

  public init(pemRepresentation: String) throws {
    try self.init(derRepresentation: PEM.der(in: pemRepresentation, labels: ["PRIVATE KEY", "EC PRIVATE KEY"]))
  }

  public var publicKey: CurvePublicKey<Curve, Use> {
    OpenSSL.insist { try CurvePublicKey(rawRepresentation: key.numbers(["qx", "qy"], on: Curve.self)) }
  }

  public var rawRepresentation: Data { key.numbers(["priv"], on: Curve.self) }
  public var x963Representation: Data { Data([4]) + key.numbers(["qx", "qy", "priv"], on: Curve.self) }
  public var pemRepresentation: String { PEM.text(of: derRepresentation, label: "PRIVATE KEY") }

  public var derRepresentation: Data {
    DER.privateKey(rawRepresentation, point: publicKey.x963Representation, on: Curve.self)
  }
}

extension CurvePrivateKey where Use == ForSigning {
  public func signature(for digest: some Digest) throws -> CurveSignature<Curve> {
    let digest: [UInt8] = digest.byteArray
    return try key.withOperation { operation in
      try OpenSSL.attempt(OpenSSL.startSign(operation))
      let der: [UInt8] = try OpenSSL.output(atMost: 160) { OpenSSL.sign(operation, $0, $1, digest, UInt(digest.count)) }
      return try CurveSignature(derRepresentation: der)
    }
  }

  public func signature(for data: some DataProtocol) throws -> CurveSignature<Curve> {
    try signature(for: Curve._Hash.hash(data: data))
  }
}

extension CurvePrivateKey where Use == ForKeyAgreement {
  public func sharedSecretFromKeyAgreement(with publicKeyShare: CurvePublicKey<Curve, Use>) throws -> SharedSecret {
    try key.sharedSecret(with: publicKeyShare.key)
  }
}
