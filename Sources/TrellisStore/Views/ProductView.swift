import SwiftUI

/// Shows one product. That is its placeholder icon, and that it is unavailable.
public struct ProductView<Icon: View, PlaceholderIcon: View>: View {
  private let icon: AnyView
  @Environment(\.productViewStyle) private var style: any ProductViewStyle

  public init(
    id productID: Product.ID, prefersPromotionalIcon: Bool = false, @ViewBuilder icon: () -> Icon,
    @ViewBuilder placeholderIcon: () -> PlaceholderIcon
  ) {
    self.icon = AnyView(placeholderIcon())
  }

  public var body: some View {
    AnyView(
      style.makeBody(configuration: ProductViewStyleConfiguration(icon: ProductViewStyleConfiguration.Icon(body: icon)))
    )
  }
}

extension ProductView where PlaceholderIcon == EmptyView {
  public init(id productID: Product.ID, prefersPromotionalIcon: Bool = false, @ViewBuilder icon: () -> Icon) {
    self.icon = AnyView(icon())
  }

  public init(_ product: Product, prefersPromotionalIcon: Bool = false, @ViewBuilder icon: () -> Icon) {
    self.init(id: product.id, icon: icon)
  }

  public init(id productID: Product.ID, prefersPromotionalIcon: Bool = false) where Icon == EmptyView {
    self.init(id: productID) { EmptyView() }
  }

  public init(_ product: Product, prefersPromotionalIcon: Bool = false) where Icon == EmptyView {
    self.init(id: product.id)
  }
}
