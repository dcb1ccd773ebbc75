import SwiftUI

/// Asks the user for a review. Apple's may choose to show nothing, and this one always does.
@MainActor
public struct RequestReviewAction {
  public func callAsFunction() {}
}

/// Starts a purchase, which fails.
@MainActor
public struct PurchaseAction {
  public func callAsFunction(_ product: Product, options: Set<Product.PurchaseOption> = []) async throws
    -> Product.PurchaseResult
  {
    try await product.purchase(options: options)
  }
}

/// Shows a notice from the store, which fails.
@MainActor
public struct DisplayMessageAction {
  public func callAsFunction(_ message: Message) throws { throw StoreKitError.unsupported }
}

extension EnvironmentValues {
  public var requestReview: RequestReviewAction { RequestReviewAction() }
  public var purchase: PurchaseAction { PurchaseAction() }
  public var displayStoreKitMessage: DisplayMessageAction { DisplayMessageAction() }
}
