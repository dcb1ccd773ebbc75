import Foundation
import TrellisFoundation

/// An ECDSA signature, which apps know as `P256.Signing.ECDSASignature` and the like.
public struct CurveSignature<Curve: NISTCurve>: ContiguousBytes, Sendable {
  /// Its two numbers in a row.
  public let rawRepresentation: Data

  public init(rawRepresentation: some DataProtocol) throws {
    guard rawRepresentation.count == 2 * Curve._group.byteCount else { throw CryptoKitError.incorrectParameterSize }
    self.rawRepresentation = Data(rawRepresentation)
  }

  public init(derRepresentation: some DataProtocol) throws {
    try OpenSSL.library.require()
    let signature: Handle = try OpenSSL.decoding(Array(derRepresentation), by: OpenSSL.readSignature)
    defer { OpenSSL.freeSignature(signature) }
    let numbers: [Handle] = [OpenSSL.signatureR(signature), OpenSSL.signatureS(signature)]
    rawRepresentation = Data(try numbers.flatMap { try OpenSSL.bytes(of: $0, count: Curve._group.byteCount) })
    // The library stops at the end of the first object, whatever follows.
    guard self.derRepresentation.elementsEqual(derRepresentation) else { throw CryptoKitASN1Error.invalidASN1Object }
  }

  public var derRepresentation: Data {
    let count: Int = Curve._group.byteCount
    let numbers: [Handle?] = [rawRepresentation.prefix(count), rawRepresentation.suffix(count)].map {
      OpenSSL.readNumber(Array($0), Int32(count), nil)
    }
    return OpenSSL.insist {
      let signature: Handle = try OpenSSL.attempt(OpenSSL.newSignature())
      defer { OpenSSL.freeSignature(signature) }
      // The signature now owns the numbers.
      try OpenSSL.attempt(OpenSSL.setSignature(signature, numbers[0], numbers[1]))
      return OpenSSL.encoding(of: signature, by: OpenSSL.writeSignature)
    }
  }

  public func withUnsafeBytes<R>(_ body: (UnsafeRawBufferPointer) throws -> R) rethrows -> R {
    try rawRepresentation.withUnsafeBytes(body)
  }
}
