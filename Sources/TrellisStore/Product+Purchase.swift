import Foundation

extension Product {
  /// How a purchase ended.
  public enum PurchaseResult: Sendable {
    case success(VerificationResult<Transaction>)
    case userCancelled, pending
  }

  /// Why a purchase failed.
  public enum PurchaseError: LocalizedError, Hashable {
    case invalidQuantity, productUnavailable, purchaseNotAllowed, ineligibleForOffer, invalidOfferIdentifier,
      invalidOfferPrice, invalidOfferSignature, missingOfferParameters

    public var errorDescription: String? { unavailableReason }
  }

  /// A detail of a purchase.
  public struct PurchaseOption: Hashable, Sendable {
    private let key: String
    private let value: String

    public static func appAccountToken(_ token: UUID) -> Self { Self(key: "account", value: token.uuidString) }
    public static func quantity(_ quantity: Int) -> Self { Self(key: "quantity", value: "\(quantity)") }
    public static func custom(key: String, value: String) -> Self { Self(key: key, value: value) }
    public static func simulatesAskToBuyInSandbox(_ simulates: Bool) -> Self { Self(key: "ask", value: "\(simulates)") }
  }

  @MainActor
  public func purchase(options: Set<PurchaseOption> = []) async throws -> PurchaseResult {
    throw PurchaseError.purchaseNotAllowed
  }
}
