import SwiftUI

/// A button that a store may show beside its products.
public enum StoreButtonKind: Hashable, Sendable {
  case cancellation, restorePurchases, redeemCode, signIn, policies
}

extension EnvironmentValues {
  @Entry var storeCancellation: Visibility = .automatic
}

extension View {
  /// Shows or hides buttons. A store that is unavailable has only the one that closes it.
  nonisolated public func storeButton(_ visibility: Visibility, for buttonKinds: StoreButtonKind...) -> some View {
    transformEnvironment(\.storeCancellation) { if buttonKinds.contains(.cancellation) { $0 = visibility } }
  }
}

/// What stands in place of a store, with a way out of the sheet that it is usually in.
struct StoreUnavailableView: View {
  let title: LocalizedStringKey
  @Environment(\.storeCancellation) private var cancellation: Visibility
  @Environment(\.isPresented) private var isPresented: Bool
  @Environment(\.dismiss) private var dismiss: DismissAction

  var body: some View {
    ContentUnavailableView {
      Label(title, systemImage: "cart")
    } description: {
      Text(unavailableReason)
    } actions: {
      if cancellation == .visible || (cancellation == .automatic && isPresented) {
        Button("Close") { dismiss() }
      }
    }
  }
}
