import Foundation

/// Writes keys in the one form that Apple's have. OpenSSL would keep whichever form a key was read from.
enum DER {
  /// The object identifier of a key on an elliptic curve.
  private static let curveKey: Data = Data([0x2A, 0x86, 0x48, 0xCE, 0x3D, 0x02, 0x01])

  /// RFC 5480, with an uncompressed point.
  static func publicKey(_ point: Data, on curve: (some NISTCurve).Type) -> Data {
    element(0x30, algorithm(curve), bits(point))
  }

  /// PKCS #8 around RFC 5915, with the public key.
  static func privateKey(_ secret: Data, point: Data, on curve: (some NISTCurve).Type) -> Data {
    let key: Data = element(0x30, element(0x02, Data([1])), element(0x04, secret), element(0xA1, bits(point)))
    return element(0x30, element(0x02, Data([0])), algorithm(curve), element(0x04, key))
  }

  private static func algorithm(_ curve: (some NISTCurve).Type) -> Data {
    element(0x30, element(0x06, curveKey), element(0x06, Data(curve._group.identifier)))
  }

  private static func bits(_ bytes: Data) -> Data { element(0x03, Data([0]), bytes) }

  /// The longest, a private key on P-521, holds 238 bytes.
  private static func element(_ tag: UInt8, _ parts: Data...) -> Data {
    let contents: Data = Data(parts.joined())
    let length: UInt8 = UInt8(contents.count)
    return Data(length < 0x80 ? [tag, length] : [tag, 0x81, length]) + contents
  }
}
