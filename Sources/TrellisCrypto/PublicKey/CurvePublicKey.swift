import Foundation

/// A public key on one of NIST's curves, which apps know as `P256.Signing.PublicKey` and the like.
public struct CurvePublicKey<Curve: NISTCurve, Use>: Sendable {
  let key: LibraryKey

  private init(point: [UInt8], starts: Set<UInt8>, coordinates: Int) throws {
    guard point.count == 1 + coordinates * Curve._group.byteCount else { throw CryptoKitError.incorrectKeySize }
    guard starts.contains(point[0]) else { throw CryptoKitError.invalidParameter }
    try OpenSSL.library.require()
    key = try LibraryKey.generated(on: Curve.self, start: OpenSSL.startParameters)
    try OpenSSL.attempt(OpenSSL.setPoint(key.handle, point, UInt(point.count)))
    try key.validate(on: Curve.self, by: OpenSSL.checkPublic)
  }

  public init(rawRepresentation: some ContiguousBytes) throws {
    try self.init(x963Representation: [4] + rawRepresentation.byteArray)
  }

  public init(x963Representation: some ContiguousBytes) throws {
    try self.init(point: x963Representation.byteArray, starts: [4], coordinates: 2)
  }

  public init(compressedRepresentation: some ContiguousBytes) throws {
    try self.init(point: compressedRepresentation.byteArray, starts: [2, 3], coordinates: 1)
  }

  public init(derRepresentation: some RandomAccessCollection<UInt8>) throws {
    try OpenSSL.library.require()
    key = try LibraryKey(taking: OpenSSL.decoding(Array(derRepresentation), by: OpenSSL.readPublicKey))
    try key.validate(on: Curve.self, by: OpenSSL.checkPublic)
  }

  public init(pemRepresentation: String) throws {
    try self.init(derRepresentation: PEM.der(in: pemRepresentation, labels: ["PUBLIC KEY"]))
  }

  public var rawRepresentation: Data { key.numbers(["qx", "qy"], on: Curve.self) }
  public var x963Representation: Data { Data([4]) + rawRepresentation }
  public var pemRepresentation: String { PEM.text(of: derRepresentation, label: "PUBLIC KEY") }
  public var derRepresentation: Data { DER.publicKey(x963Representation, on: Curve.self) }

  public var compressedRepresentation: Data {
    let point: [UInt8] = Array(rawRepresentation)
    return Data([2 + point[point.count - 1] % 2] + point.prefix(Curve._group.byteCount))
  }
}

extension CurvePublicKey where Use == ForSigning {
  public func isValidSignature(_ signature: CurveSignature<Curve>, for digest: some Digest) -> Bool {
    let (der, digest): ([UInt8], [UInt8]) = (Array(signature.derRepresentation), digest.byteArray)
    defer { OpenSSL.clearErrors() }
    let isValid: Bool? = try? key.withOperation {
      OpenSSL.startVerify($0) == 1 && OpenSSL.verify($0, der, UInt(der.count), digest, UInt(digest.count)) == 1
    }
    return isValid == true
  }

  public func isValidSignature(_ signature: CurveSignature<Curve>, for data: some DataProtocol) -> Bool {
    isValidSignature(signature, for: Curve._Hash.hash(data: data))
  }
}
