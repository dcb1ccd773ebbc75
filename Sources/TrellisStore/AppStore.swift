import SwiftUI

let unavailableReason: String = "The App Store is not available on this system."

/// Why the store could not do something.
public enum StoreKitError: LocalizedError {
  case unknown, userCancelled, notAvailableInStorefront, notEntitled, unsupported
  case networkError(any Error)
  case systemError(any Error)

  public var errorDescription: String? { unavailableReason }
}

/// The store as a whole, which takes no payments.
public enum AppStore {
  /// The server that made a transaction.
  public struct Environment: RawRepresentable, Hashable, Sendable {
    public let rawValue: String

    public init(rawValue: String) { self.rawValue = rawValue }

    public static let production: Self = Self(rawValue: "Production")
    public static let sandbox: Self = Self(rawValue: "Sandbox")
    public static let xcode: Self = Self(rawValue: "Xcode")
  }

  public static var canMakePayments: Bool { false }
  public static var deviceVerificationID: UUID? { nil }

  public static func sync() async throws { throw StoreKitError.unsupported }

  @MainActor
  public static func showManageSubscriptions(in scene: UIWindowScene) async throws { throw StoreKitError.unsupported }

  @MainActor
  public static func presentOfferCodeRedeemSheet(in scene: UIWindowScene) async throws {
    throw StoreKitError.unsupported
  }

  /// Accepted, with no meaning here: there is nowhere to leave a review.
  @MainActor
  public static func requestReview(in scene: UIWindowScene) {}
}

/// The country whose store the user buys from. There is none.
public struct Storefront: Identifiable, Hashable, Sendable {
  public let id: String
  public let countryCode: String

  public static var current: Storefront? { get async { nil } }
  public static var updates: StoreSequence<Storefront> { .waiting }
}

/// The purchase of the app itself, which did not come from the store.
public struct AppTransaction: Hashable, Sendable {
  public let appID: UInt64?
  public let bundleID: String
  public let appVersion: String
  public let originalAppVersion: String
  public let originalPurchaseDate: Date
  public let preorderDate: Date?
  public let environment: AppStore.Environment

  public static var shared: VerificationResult<AppTransaction> { get async throws { throw StoreKitError.unsupported } }

  public static func refresh() async throws -> VerificationResult<AppTransaction> { try await shared }
}

/// A notice from the store to the user. None arrives.
public struct Message: Hashable, Sendable {
  /// What a notice is about.
  public struct Reason: RawRepresentable, Hashable, Sendable {
    public let rawValue: Int

    public init(rawValue: Int) { self.rawValue = rawValue }

    public static let generic: Self = Self(rawValue: 1)
    public static let priceIncreaseConsent: Self = Self(rawValue: 2)
    public static let billingIssue: Self = Self(rawValue: 3)
    public static let winBackOffer: Self = Self(rawValue: 4)
  }

  public let reason: Reason

  public static var messages: StoreSequence<Message> { .waiting }
}
