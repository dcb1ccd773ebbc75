import SwiftUI
import Testing
import TrellisStore
import TrellisTesting

@MainActor @Suite struct StoreTests {
  private final class Shop: NSObject, SKProductsRequestDelegate, SKPaymentTransactionObserver {
    var invalid: [String] = []
    var states: [SKPaymentTransactionState] = []

    func productsRequest(_ request: SKProductsRequest, didReceive response: SKProductsResponse) {
      invalid = response.invalidProductIdentifiers
    }

    func paymentQueue(_ queue: SKPaymentQueue, updatedTransactions transactions: [SKPaymentTransaction]) {
      states += transactions.map(\.transactionState)
      transactions.forEach(queue.finishTransaction)
    }
  }

  @Test func thereIsNothingToBuyAndNothingWasBought() async throws {
    #expect(try await Product.products(for: ["pro"]).isEmpty)
    for await entitlement in Transaction.currentEntitlements { Issue.record("There is \(entitlement).") }
    #expect(await Transaction.latest(for: "pro") == nil)
    #expect(!AppStore.canMakePayments)
    await #expect(throws: StoreKitError.self) { try await AppStore.sync() }
    await #expect(throws: StoreKitError.self) { try await AppTransaction.shared }
  }

  @Test func updatesWaitUntilTheyAreCancelled() async {
    let task: Task<Bool, Never> = Task {
      for await _ in Transaction.updates { return false }
      return Task.isCancelled
    }
    await drainMainQueue()
    task.cancel()
    #expect(await task.value)
  }

  @Test func theViewsSayThatTheStoreIsUnavailable() {
    #expect(
      TestHost(ProductView(id: "a") { Text("Icon") }.productViewStyle(.large)).texts == ["Icon", "Product Unavailable"])
    #expect(
      TestHost(StoreView(ids: ["a"])).texts == ["Store Unavailable", "The App Store is not available on this system."])
  }

  @Test func aStoreInASheetCanBeClosed() throws {
    let isShown: Box<Bool> = Box(true)
    let host: TestHost = TestHost(
      Color.clear.sheet(isPresented: isShown.binding) {
        SubscriptionStoreView(groupID: "a") { Text("Buy now") }.storeButton(.visible, for: .redeemCode)
      })
    #expect(host.texts.first == "Subscription Unavailable")
    try host.tap("Close")
    #expect(!isShown.value)
  }

  @Test func theTasksHearOfNoEntitlement() async throws {
    let counts: Box<[Int?]> = Box([])
    let host: TestHost = TestHost(
      Color.clear.subscriptionStatusTask(for: "a") { state in
        counts.value.append(
          await state.map { @Sendable in
            await Task.yield()
            return $0.count
          }.value)
      })
    try await host.wait { counts.value == [0] }
  }

  @Test func aRefundFails() throws {
    let (isShown, failures): (Box<Bool>, Box<Int>) = (Box(true), Box(0))
    let host: TestHost = TestHost(
      Color.clear.refundRequestSheet(for: 1, isPresented: isShown.binding) {
        if case .failure = $0 { failures.value += 1 }
      })
    try host.tap("OK")
    #expect(failures.value == 1)
  }

  @Test func theOriginalAPIKnowsNoProductAndFailsEachPayment() async {
    let shop: Shop = Shop()
    let request: SKProductsRequest = SKProductsRequest(productIdentifiers: ["b", "a"])
    request.delegate = shop
    request.start()
    SKPaymentQueue.default().add(shop)
    SKPaymentQueue.default().add(SKMutablePayment())
    await drainMainQueue()
    #expect(shop.invalid == ["a", "b"])
    #expect(shop.states == [.failed])
    #expect(SKPaymentQueue.default().transactions.isEmpty)
  }
}
