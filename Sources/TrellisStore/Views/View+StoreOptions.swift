import SwiftUI

// These dress or follow the products of a store. It has none, so each is accepted with nothing to act on.

/// How a store lets the user choose a subscription.
public enum SubscriptionStoreControlStyle: Sendable {
  case automatic, picker, prominentPicker, compactPicker, pagedPicker, pagedProminentPicker, buttons
}

/// Where a store puts its controls.
public enum SubscriptionStoreControlPlacement: Sendable {
  case automatic, bottom, bottomBar, buttonsInBottomBar, leading, trailing, scrollView
}

/// What is behind a store's controls.
public enum SubscriptionStoreControlBackground: Sendable {
  case automatic, gradientMaterial, gradientMaterialOnScroll
}

/// A document that a store links to.
public enum SubscriptionStorePolicyKind: Sendable {
  case privacyPolicy, termsOfService
}

/// What a button that subscribes says.
public enum SubscriptionStoreButtonLabel: Sendable {
  case automatic, action, displayName, price, singleLine, multiline

  public var action: Self { .action }
  public var displayName: Self { .displayName }
  public var price: Self { .price }
  public var singleLine: Self { .singleLine }
  public var multiline: Self { .multiline }
}

extension ContainerBackgroundPlacement {
  public static var subscriptionStore: Self { .navigation }
  public static var subscriptionStoreHeader: Self { .navigation }
  public static var subscriptionStoreFullHeight: Self { .navigation }
}

extension View {
  nonisolated public func subscriptionStoreControlStyle(
    _ style: SubscriptionStoreControlStyle, placement: SubscriptionStoreControlPlacement = .automatic
  ) -> some View { self }

  nonisolated public func subscriptionStoreControlIcon(
    @ViewBuilder icon: @escaping (Product, Product.SubscriptionInfo) -> some View
  ) -> some View { self }

  nonisolated public func subscriptionStoreControlBackground(_ style: some ShapeStyle) -> some View { self }

  nonisolated public func subscriptionStoreControlBackground(_ style: SubscriptionStoreControlBackground) -> some View {
    self
  }

  nonisolated public func subscriptionStoreButtonLabel(_ label: SubscriptionStoreButtonLabel) -> some View { self }

  nonisolated public func subscriptionStorePickerItemBackground(_ style: some ShapeStyle) -> some View { self }

  nonisolated public func subscriptionStorePolicyDestination(url: URL, for button: SubscriptionStorePolicyKind)
    -> some View
  { self }

  nonisolated public func subscriptionStorePolicyDestination(
    for button: SubscriptionStorePolicyKind, @ViewBuilder destination: () -> some View
  ) -> some View { self }

  nonisolated public func subscriptionStorePolicyForegroundStyle(_ style: some ShapeStyle) -> some View { self }

  nonisolated public func subscriptionStorePolicyForegroundStyle(
    _ primary: some ShapeStyle, _ secondary: some ShapeStyle
  ) -> some View { self }

  nonisolated public func subscriptionStoreSignInAction(_ action: (() -> Void)?) -> some View { self }

  nonisolated public func productIconBorder() -> some View { self }

  nonisolated public func productDescription(_ visibility: Visibility) -> some View { self }

  nonisolated public func onInAppPurchaseStart(perform action: (@MainActor (Product) async -> Void)?) -> some View {
    self
  }

  nonisolated public func onInAppPurchaseCompletion(
    perform action: (@MainActor (Product, Result<Product.PurchaseResult, any Error>) async -> Void)?
  ) -> some View { self }

  nonisolated public func inAppPurchaseOptions(_ options: (@MainActor (Product) async -> Set<Product.PurchaseOption>)?)
    -> some View
  { self }
}
