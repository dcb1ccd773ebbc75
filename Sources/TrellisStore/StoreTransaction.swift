import Foundation

/// A purchase that was made. There are none, so no app ever holds one.
public struct Transaction: Identifiable, Hashable, Sendable {
  public typealias Transactions = StoreSequence<VerificationResult<Transaction>>

  /// Why a purchase was refunded.
  public struct RevocationReason: RawRepresentable, Hashable, Sendable {
    public let rawValue: Int

    public init(rawValue: Int) { self.rawValue = rawValue }

    public static let developerIssue: Self = Self(rawValue: 1)
    public static let other: Self = Self(rawValue: 0)

    public var localizedDescription: String { self == .developerIssue ? "Developer Issue" : "Other" }
  }

  /// Whether the user or their family paid.
  public struct OwnershipType: RawRepresentable, Hashable, Sendable {
    public let rawValue: String

    public init(rawValue: String) { self.rawValue = rawValue }

    public static let purchased: Self = Self(rawValue: "PURCHASED")
    public static let familyShared: Self = Self(rawValue: "FAMILY_SHARED")
  }

  /// The kind of offer that a purchase used.
  public struct OfferType: RawRepresentable, Hashable, Sendable {
    public let rawValue: Int

    public init(rawValue: Int) { self.rawValue = rawValue }

    public static let introductory: Self = Self(rawValue: 1)
    public static let promotional: Self = Self(rawValue: 2)
    public static let code: Self = Self(rawValue: 3)
    public static let winBack: Self = Self(rawValue: 4)
  }

  /// What brought a purchase about.
  public struct Reason: RawRepresentable, Hashable, Sendable {
    public let rawValue: String

    public init(rawValue: String) { self.rawValue = rawValue }

    public static let purchase: Self = Self(rawValue: "PURCHASE")
    public static let renewal: Self = Self(rawValue: "RENEWAL")
  }

  /// The offer that a purchase used.
  public struct Offer: Hashable, Sendable {
    public typealias PaymentMode = Product.SubscriptionOffer.PaymentMode

    public let id: String?
    public let type: OfferType
    public let paymentMode: PaymentMode?
  }

  /// How asking for a refund ended.
  public enum RefundRequestStatus: Sendable {
    case success, userCancelled
  }

  /// Why a refund could not be asked for.
  public enum RefundRequestError: LocalizedError {
    case duplicateRequest, failed

    public var errorDescription: String? { unavailableReason }
  }

  public let id: UInt64
  public let originalID: UInt64
  public let webOrderLineItemID: String?
  public let productID: String
  public let productType: Product.ProductType
  public let subscriptionGroupID: String?
  public let appBundleID: String
  public let purchaseDate: Date
  public let originalPurchaseDate: Date
  public let expirationDate: Date?
  public let signedDate: Date
  public let purchasedQuantity: Int
  public let isUpgraded: Bool
  public let offer: Offer?
  public let offerType: OfferType?
  public let offerID: String?
  public let revocationDate: Date?
  public let revocationReason: RevocationReason?
  public let appAccountToken: UUID?
  public let ownershipType: OwnershipType
  public let environment: AppStore.Environment
  public let reason: Reason
  public let storefront: Storefront
  public let price: Decimal?
  public let currency: Locale.Currency?
  public let jsonRepresentation: Data

  public var subscriptionStatus: Product.SubscriptionInfo.Status? { get async { nil } }

  public static var all: Transactions { .none }
  public static var currentEntitlements: Transactions { .none }
  public static var unfinished: Transactions { .none }
  public static var updates: Transactions { .waiting }

  public static func all(for productID: String) -> Transactions { .none }
  public static func currentEntitlements(for productID: String) -> Transactions { .none }
  public static func currentEntitlement(for productID: String) async -> VerificationResult<Transaction>? { nil }
  public static func latest(for productID: String) async -> VerificationResult<Transaction>? { nil }

  public func finish() async {}
}
