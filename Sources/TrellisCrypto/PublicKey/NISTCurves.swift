// swift-format-ignore-file: NoLeadingUnderscores

/// What tells one of NIST's curves from another.
public protocol NISTCurve: Sendable {
  /// The hash with which it signs data.
  associatedtype _Hash: HashFunction

  /// OpenSSL's name for it, its object identifier, and the length of a coordinate.
  static var _group: (name: String, identifier: [UInt8], byteCount: Int) { get }
}

/// Marks a key that signs.
public enum ForSigning: Sendable {}
/// Marks a key that agrees on secrets.
public enum ForKeyAgreement: Sendable {}

/// The NIST curve P-256.
public enum P256: NISTCurve {
  public typealias _Hash = SHA256

  public static var _group: (name: String, identifier: [UInt8], byteCount: Int) {
    ("prime256v1", [0x2A, 0x86, 0x48, 0xCE, 0x3D, 0x03, 0x01, 0x07], 32)
  }

  /// Keys that sign with ECDSA.
  public enum Signing {
    public typealias PrivateKey = CurvePrivateKey<P256, ForSigning>
    public typealias PublicKey = CurvePublicKey<P256, ForSigning>
    public typealias ECDSASignature = CurveSignature<P256>
  }

  /// Keys that agree on a secret with ECDH.
  public enum KeyAgreement {
    public typealias PrivateKey = CurvePrivateKey<P256, ForKeyAgreement>
    public typealias PublicKey = CurvePublicKey<P256, ForKeyAgreement>
  }
}

/// The NIST curve P-384.
public enum P384: NISTCurve {
  public typealias _Hash = SHA384

  public static var _group: (name: String, identifier: [UInt8], byteCount: Int) {
    ("secp384r1", [0x2B, 0x81, 0x04, 0x00, 0x22], 48)
  }

  /// Keys that sign with ECDSA.
  public enum Signing {
    public typealias PrivateKey = CurvePrivateKey<P384, ForSigning>
    public typealias PublicKey = CurvePublicKey<P384, ForSigning>
    public typealias ECDSASignature = CurveSignature<P384>
  }

  /// Keys that agree on a secret with ECDH.
  public enum KeyAgreement {
    public typealias PrivateKey = CurvePrivateKey<P384, ForKeyAgreement>
    public typealias PublicKey = CurvePublicKey<P384, ForKeyAgreement>
  }
}

/// The NIST curve P-521.
public enum P521: NISTCurve {
  public typealias _Hash = SHA512

  public static var _group: (name: String, identifier: [UInt8], byteCount: Int) {
    ("secp521r1", [0x2B, 0x81, 0x04, 0x00, 0x23], 66)
  }

  /// Keys that sign with ECDSA.
  public enum Signing {
    public typealias PrivateKey = CurvePrivateKey<P521, ForSigning>
    public typealias PublicKey = CurvePublicKey<P521, ForSigning>
    public typealias ECDSASignature = CurveSignature<P521>
  }

  /// Keys that agree on a secret with ECDH.
  public enum KeyAgreement {
    public typealias PrivateKey = CurvePrivateKey<P521, ForKeyAgreement>
    public typealias PublicKey = CurvePublicKey<P521, ForKeyAgreement>
  }
}
