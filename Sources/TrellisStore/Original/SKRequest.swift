import SwiftUI

/// A product as the original API has it. The store has none.
open class SKProduct: NSObject, @unchecked Sendable {
  open var productIdentifier: String { "" }
  open var localizedTitle: String { "" }
  open var localizedDescription: String { "" }
  open var price: NSDecimalNumber { .zero }
  open var priceLocale: Locale { .current }
}

/// What a request reports to. Every method is optional.
@preconcurrency
public protocol SKRequestDelegate: AnyObject {
  func requestDidFinish(_ request: SKRequest)
  func request(_ request: SKRequest, didFailWithError error: any Error)
}

extension SKRequestDelegate {
  public func requestDidFinish(_ request: SKRequest) {}
  public func request(_ request: SKRequest, didFailWithError error: any Error) {}
}

/// What a request for products reports to.
@preconcurrency
public protocol SKProductsRequestDelegate: SKRequestDelegate {
  func productsRequest(_ request: SKProductsRequest, didReceive response: SKProductsResponse)
}

/// A question for the store, which is answered on the main queue.
public class SKRequest: NSObject, @unchecked Sendable {
  public weak var delegate: (any SKRequestDelegate)? = nil
  private var pending: Task<Void, Never>? = nil

  public func start() {
    pending = Task { @MainActor in
      if !Task.isCancelled { answer() }
    }
  }

  public func cancel() { pending?.cancel() }

  func answer() { delegate?.request(self, didFailWithError: SKError.unavailable) }
}

/// Asks for the app's receipt, and fails.
public final class SKReceiptRefreshRequest: SKRequest, @unchecked Sendable {}

/// Asks for products, and hears that none of them is known.
public final class SKProductsRequest: SKRequest, @unchecked Sendable {
  private let identifiers: Set<String>

  public init(productIdentifiers: Set<String>) { identifiers = productIdentifiers }

  override func answer() {
    let response: SKProductsResponse = SKProductsResponse(invalid: identifiers.sorted())
    (delegate as? any SKProductsRequestDelegate)?.productsRequest(self, didReceive: response)
    delegate?.requestDidFinish(self)
  }
}

/// The answer to a request for products.
public final class SKProductsResponse: NSObject, Sendable {
  public let products: [SKProduct] = []
  public let invalidProductIdentifiers: [String]

  init(invalid: [String]) { invalidProductIdentifiers = invalid }
}

/// Asks the user for a review. Accepted, with no meaning here: there is nowhere to leave one.
public enum SKStoreReviewController {
  public static func requestReview() {}
  public static func requestReview(in windowScene: UIWindowScene) {}
}
