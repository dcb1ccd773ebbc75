import Foundation

extension Product {
  /// The terms of a product that renews.
  public struct SubscriptionInfo: Hashable, Sendable {
    public let subscriptionGroupID: String
    public let subscriptionPeriod: SubscriptionPeriod
    public let introductoryOffer: SubscriptionOffer?
    public let promotionalOffers: [SubscriptionOffer]
    public let winBackOffers: [SubscriptionOffer]
    public let groupLevel: Int
    public let groupDisplayName: String

    public var isEligibleForIntroOffer: Bool { get async { false } }
    public var status: [Status] { get async throws { [] } }

    public static func isEligibleForIntroOffer(for groupID: String) async -> Bool { false }
    public static func status(for groupID: String) async throws -> [Status] { [] }
  }

  /// A price for some of a subscription's periods.
  public struct SubscriptionOffer: Hashable, Sendable {
    /// Who an offer is for.
    public struct OfferType: RawRepresentable, Hashable, Sendable {
      public let rawValue: String

      public init(rawValue: String) { self.rawValue = rawValue }

      public static let introductory: Self = Self(rawValue: "introductory")
      public static let promotional: Self = Self(rawValue: "promotional")
      public static let winBack: Self = Self(rawValue: "winBack")
    }

    /// When an offer is paid for.
    public struct PaymentMode: RawRepresentable, Hashable, Sendable {
      public let rawValue: String

      public init(rawValue: String) { self.rawValue = rawValue }

      public static let payAsYouGo: Self = Self(rawValue: "payAsYouGo")
      public static let payUpFront: Self = Self(rawValue: "payUpFront")
      public static let freeTrial: Self = Self(rawValue: "freeTrial")
    }

    public let id: String?
    public let type: OfferType
    public let price: Decimal
    public let displayPrice: String
    public let period: SubscriptionPeriod
    public let periodCount: Int
    public let paymentMode: PaymentMode
  }

  /// The subscriptions to offer, compared with the one that the user has.
  public struct SubscriptionRelationship: OptionSet, Hashable, Sendable {
    public let rawValue: Int

    public init(rawValue: Int) { self.rawValue = rawValue }

    public static let current: Self = Self(rawValue: 1)
    public static let upgrade: Self = Self(rawValue: 2)
    public static let downgrade: Self = Self(rawValue: 4)
    public static let crossgrade: Self = Self(rawValue: 8)
    public static let all: Self = [.current, .upgrade, .downgrade, .crossgrade]
  }
}

extension Product.SubscriptionInfo {
  /// The state of a subscription that the user has or had.
  public struct Status: Hashable, Sendable {
    public typealias Statuses = StoreSequence<Status>

    public let state: RenewalState
    public let transaction: VerificationResult<Transaction>
    public let renewalInfo: VerificationResult<RenewalInfo>

    public static var updates: Statuses { .waiting }
    public static var all: StoreSequence<(groupID: String, statuses: [Status])> { .none }
  }

  /// Whether a subscription is paid up.
  public struct RenewalState: RawRepresentable, Hashable, Sendable {
    public let rawValue: Int

    public init(rawValue: Int) { self.rawValue = rawValue }

    public static let subscribed: Self = Self(rawValue: 1)
    public static let expired: Self = Self(rawValue: 2)
    public static let inBillingRetryPeriod: Self = Self(rawValue: 3)
    public static let inGracePeriod: Self = Self(rawValue: 4)
    public static let revoked: Self = Self(rawValue: 5)
  }

  /// What happens when a subscription's period ends.
  public struct RenewalInfo: Hashable, Sendable {
    /// Why a subscription ended.
    public struct ExpirationReason: RawRepresentable, Hashable, Sendable {
      public let rawValue: Int

      public init(rawValue: Int) { self.rawValue = rawValue }

      public static let autoRenewDisabled: Self = Self(rawValue: 1)
      public static let billingError: Self = Self(rawValue: 2)
      public static let didNotConsentToPriceIncrease: Self = Self(rawValue: 3)
      public static let productUnavailable: Self = Self(rawValue: 4)
      public static let unknown: Self = Self(rawValue: 5)
    }

    public let originalTransactionID: UInt64
    public let currentProductID: String
    public let willAutoRenew: Bool
    public let autoRenewPreference: String?
    public let expirationReason: ExpirationReason?
    public let isInBillingRetry: Bool
    public let gracePeriodExpirationDate: Date?
    public let renewalDate: Date?
    public let offerID: String?
    public let offerType: Transaction.OfferType?
    public let recentSubscriptionStartDate: Date
    public let signedDate: Date
  }
}

public typealias SubscriptionInfo = Product.SubscriptionInfo
public typealias SubscriptionStatus = Product.SubscriptionInfo.Status
public typealias SubscriptionRenewalInfo = Product.SubscriptionInfo.RenewalInfo
public typealias SubscriptionRenewalState = Product.SubscriptionInfo.RenewalState
public typealias SubscriptionPeriod = Product.SubscriptionPeriod
