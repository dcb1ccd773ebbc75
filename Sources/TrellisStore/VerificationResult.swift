import Foundation

/// A value from the store, with whether its signature is good.
@frozen
public enum VerificationResult<SignedType> {
  /// What is wrong with a signature.
  public enum VerificationError: LocalizedError, Hashable {
    case revokedCertificate, invalidCertificateChain, invalidDeviceVerification, invalidEncoding, invalidSignature,
      missingRequiredProperties
  }

  case unverified(SignedType, VerificationError)
  case verified(SignedType)

  public var payloadValue: SignedType {
    get throws {
      if case .unverified(_, let error) = self { throw error }
      return unsafePayloadValue
    }
  }

  public var unsafePayloadValue: SignedType {
    switch self {
    case .unverified(let value, _), .verified(let value): value
    }
  }
}

extension VerificationResult: Sendable where SignedType: Sendable {}
extension VerificationResult: Equatable where SignedType: Equatable {}
extension VerificationResult: Hashable where SignedType: Hashable {}

extension VerificationResult<Transaction> {
  /// Empty: nothing is signed here.
  public var jwsRepresentation: String { "" }
}
