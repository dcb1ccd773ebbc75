import Foundation

/// Something that an app sells. The store has none, so no app ever holds one.
public struct Product: Identifiable, Hashable, Sendable {
  /// How a product is used up or renewed.
  public struct ProductType: RawRepresentable, Hashable, Sendable {
    public let rawValue: String

    public init(rawValue: String) { self.rawValue = rawValue }

    public static let consumable: Self = Self(rawValue: "Consumable")
    public static let nonConsumable: Self = Self(rawValue: "Non-Consumable")
    public static let nonRenewable: Self = Self(rawValue: "Non-Renewing Subscription")
    public static let autoRenewable: Self = Self(rawValue: "Auto-Renewable Subscription")

    public var localizedDescription: String { rawValue }
  }

  public let id: String
  public let type: ProductType
  public let displayName: String
  public let description: String
  public let price: Decimal
  public let displayPrice: String
  public let isFamilyShareable: Bool
  public let subscription: SubscriptionInfo?
  public let jsonRepresentation: Data
  public let priceFormatStyle: Decimal.FormatStyle.Currency
  public let subscriptionPeriodFormatStyle: Date.ComponentsFormatStyle
  public let subscriptionPeriodUnitFormatStyle: SubscriptionPeriod.Unit.FormatStyle

  public var currentEntitlement: VerificationResult<Transaction>? { get async { nil } }
  public var latestTransaction: VerificationResult<Transaction>? { get async { nil } }
  public var currentEntitlements: Transaction.Transactions { .none }

  /// Returns the products that the store knows among these, which is none.
  public static func products(for identifiers: some Collection<String>) async throws -> [Product] { [] }
}
