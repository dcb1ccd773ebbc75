import Foundation
import Synchronization

/// A wish to buy a product.
public class SKPayment: NSObject, @unchecked Sendable {
  open var productIdentifier: String { identifier }
  fileprivate var identifier: String = ""

  public convenience init(product: SKProduct) {
    self.init()
    identifier = product.productIdentifier
  }
}

/// A payment whose details can be changed.
public final class SKMutablePayment: SKPayment, @unchecked Sendable {
  public var quantity: Int = 1
  public var applicationUsername: String? = nil

  public override var productIdentifier: String {
    get { identifier }
    set { identifier = newValue }
  }
}

/// How far a payment has come.
public enum SKPaymentTransactionState: Int, Sendable {
  case purchasing, purchased, failed, restored, deferred
}

/// A payment that has failed.
public final class SKPaymentTransaction: NSObject, Sendable {
  public let payment: SKPayment
  public var transactionState: SKPaymentTransactionState { .failed }
  public var error: (any Error)? { SKError.unavailable }
  public var original: SKPaymentTransaction? { nil }
  public var transactionIdentifier: String? { nil }
  public var transactionDate: Date? { nil }

  init(payment: SKPayment) { self.payment = payment }
}

/// What the payment queue reports to. Only the first method is needed.
@preconcurrency
public protocol SKPaymentTransactionObserver: AnyObject {
  func paymentQueue(_ queue: SKPaymentQueue, updatedTransactions transactions: [SKPaymentTransaction])
  func paymentQueue(_ queue: SKPaymentQueue, restoreCompletedTransactionsFailedWithError error: any Error)
}

extension SKPaymentTransactionObserver {
  public func paymentQueue(_ queue: SKPaymentQueue, restoreCompletedTransactionsFailedWithError error: any Error) {}
}

/// Takes payments, and tells its observers on the main queue that each has failed.
public final class SKPaymentQueue: NSObject, Sendable {
  /// It is only read on the main queue, or compared.
  private struct Observer: @unchecked Sendable {
    weak var object: (any SKPaymentTransactionObserver)?
  }

  private static let shared: SKPaymentQueue = SKPaymentQueue()
  private let observers: Mutex<[Observer]> = Mutex([])
  private let unfinished: Mutex<[SKPaymentTransaction]> = Mutex([])

  public var transactions: [SKPaymentTransaction] { unfinished.withLock { $0 } }

  public static func `default`() -> SKPaymentQueue { shared }
  public static func canMakePayments() -> Bool { false }

  public func add(_ observer: any SKPaymentTransactionObserver) {
    remove(observer)
    let added: Observer = Observer(object: observer)
    observers.withLock { $0.append(added) }
  }

  public func remove(_ observer: any SKPaymentTransactionObserver) {
    let removed: Observer = Observer(object: observer)
    observers.withLock { $0.removeAll { $0.object == nil || $0.object === removed.object } }
  }

  public func add(_ payment: SKPayment) {
    let transaction: SKPaymentTransaction = SKPaymentTransaction(payment: payment)
    unfinished.withLock { $0.append(transaction) }
    tell { $0.paymentQueue(self, updatedTransactions: [transaction]) }
  }

  public func restoreCompletedTransactions() {
    tell { $0.paymentQueue(self, restoreCompletedTransactionsFailedWithError: SKError.unavailable) }
  }

  public func finishTransaction(_ transaction: SKPaymentTransaction) {
    unfinished.withLock { $0.removeAll { $0 === transaction } }
  }

  private func tell(_ message: @escaping @Sendable (any SKPaymentTransactionObserver) -> Void) {
    DispatchQueue.main.async {
      for observer in self.observers.withLock({ $0 }).compactMap(\.object) { message(observer) }
    }
  }
}
