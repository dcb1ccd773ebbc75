import SwiftUI

// Each of the store's own sheets is an alert that says that the store is unavailable.

extension View {
  public func manageSubscriptionsSheet(isPresented: Binding<Bool>) -> some View { storeAlert(isPresented) {} }

  public func manageSubscriptionsSheet(isPresented: Binding<Bool>, subscriptionGroupID: String) -> some View {
    storeAlert(isPresented) {}
  }

  public func offerCodeRedemption(
    isPresented: Binding<Bool>, onCompletion: @escaping @MainActor (Result<Void, any Error>) -> Void = { _ in }
  ) -> some View {
    storeAlert(isPresented) { onCompletion(.failure(StoreKitError.unsupported)) }
  }

  public func refundRequestSheet(
    for transactionID: Transaction.ID, isPresented: Binding<Bool>,
    onDismiss: (@MainActor (Result<Transaction.RefundRequestStatus, Transaction.RefundRequestError>) -> Void)? = nil
  ) -> some View {
    storeAlert(isPresented) { onDismiss?(.failure(.failed)) }
  }

  private func storeAlert(_ isPresented: Binding<Bool>, onDismiss: @escaping @MainActor () -> Void) -> some View {
    alert("Store Unavailable", isPresented: isPresented) {
      Button("OK", role: .cancel, action: onDismiss)
    } message: {
      Text(unavailableReason)
    }
  }
}
