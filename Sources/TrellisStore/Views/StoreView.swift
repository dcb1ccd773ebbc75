import SwiftUI

/// Shows several products. It says that the store is unavailable.
public struct StoreView<Icon: View, PlaceholderIcon: View>: View {
  public init(
    ids productIDs: some Collection<String>, prefersPromotionalIcon: Bool = false,
    @ViewBuilder icon: @escaping (Product) -> Icon, @ViewBuilder placeholderIcon: () -> PlaceholderIcon
  ) {}

  public var body: some View { StoreUnavailableView(title: "Store Unavailable") }
}

extension StoreView where PlaceholderIcon == EmptyView {
  public init(
    ids productIDs: some Collection<String>, prefersPromotionalIcon: Bool = false,
    @ViewBuilder icon: @escaping (Product) -> Icon
  ) {}
  public init(
    products: some Collection<Product>, prefersPromotionalIcon: Bool = false,
    @ViewBuilder icon: @escaping (Product) -> Icon
  ) {}
  public init(ids productIDs: some Collection<String>, prefersPromotionalIcon: Bool = false) where Icon == EmptyView {}
  public init(products: some Collection<Product>, prefersPromotionalIcon: Bool = false) where Icon == EmptyView {}
}

/// Offers a group of subscriptions. It says that they are unavailable, in place of the app's marketing too.
public struct SubscriptionStoreView<Content: View>: View {
  public init(
    groupID: String, visibleRelationships: Product.SubscriptionRelationship = .all,
    @ViewBuilder marketingContent: () -> Content
  ) {}
  public init(productIDs: some Collection<String>, @ViewBuilder marketingContent: () -> Content) {}
  public init(subscriptions: some Collection<Product>, @ViewBuilder marketingContent: () -> Content) {}

  public var body: some View { StoreUnavailableView(title: "Subscription Unavailable") }
}

extension SubscriptionStoreView where Content == EmptyView {
  public init(groupID: String, visibleRelationships: Product.SubscriptionRelationship = .all) {}
  public init(productIDs: some Collection<String>) {}
  public init(subscriptions: some Collection<Product>) {}
}
