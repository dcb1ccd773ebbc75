import SwiftUI

/// The look of a product view.
@MainActor @preconcurrency
public protocol ProductViewStyle {
  associatedtype Body: View
  typealias Configuration = ProductViewStyleConfiguration

  @ViewBuilder func makeBody(configuration: Configuration) -> Body
}

/// What a product view shows.
public struct ProductViewStyleConfiguration {
  /// The icon that the app gave.
  public struct Icon: View {
    public let body: AnyView
  }

  public let icon: Icon
  public var state: Product.TaskState { .unavailable }
  public var product: Product? { nil }
  public var hasCurrentEntitlement: Bool { false }

  /// There is no product to buy, and so, as in Apple's, nothing starts.
  public func purchase() {}
}

/// One of the system's looks for a product view.
public struct StandardProductViewStyle: ProductViewStyle {
  fileprivate let axis: Axis
  fileprivate let iconSide: CGFloat

  public func makeBody(configuration: Configuration) -> some View {
    let layout: AnyLayout = axis == .vertical ? AnyLayout(VStackLayout()) : AnyLayout(HStackLayout())
    layout {
      configuration.icon.frame(maxWidth: iconSide, maxHeight: iconSide)
      Text("Product Unavailable").foregroundStyle(.secondary)
    }
    .frame(maxWidth: axis == .vertical ? .infinity : nil)
  }
}

extension ProductViewStyle where Self == StandardProductViewStyle {
  nonisolated public static var automatic: Self { regular }
  nonisolated public static var compact: Self { Self(axis: .horizontal, iconSide: 40) }
  nonisolated public static var regular: Self { Self(axis: .horizontal, iconSide: 72) }
  nonisolated public static var large: Self { Self(axis: .vertical, iconSide: 120) }
}

extension EnvironmentValues {
  @Entry var productViewStyle: any ProductViewStyle = .automatic
}

extension View {
  nonisolated public func productViewStyle(_ style: some ProductViewStyle) -> some View {
    environment(\.productViewStyle, style)
  }
}
