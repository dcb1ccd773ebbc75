/// Declares a view for `trellis snapshot --previews` to draw.
@freestanding(declaration)
public macro Preview(
  _ name: String? = nil, traits: PreviewTrait..., @ViewBuilder body: @escaping @MainActor () -> any View
) =
  #externalMacro(module: "TrellisMacros", type: "PreviewMacro")

/// Lets a dynamic property, such as `@State`, be declared at the top of a `#Preview`.
@attached(peer)
public macro Previewable() = #externalMacro(module: "TrellisMacros", type: "PreviewableMacro")

/// How Xcode's canvas frames a preview. Here `trellis snapshot --size` decides that.
public struct PreviewTrait: Sendable {
  public static let defaultLayout: PreviewTrait = PreviewTrait()
  public static let sizeThatFitsLayout: PreviewTrait = PreviewTrait()
  public static let portrait: PreviewTrait = PreviewTrait()
  public static let landscapeLeft: PreviewTrait = PreviewTrait()
  public static let landscapeRight: PreviewTrait = PreviewTrait()

  public static func fixedLayout(width: CGFloat, height: CGFloat) -> PreviewTrait { PreviewTrait() }
}

/// The older form of a preview's traits.
public enum PreviewLayout: Sendable {
  case device, sizeThatFits
  case fixed(width: CGFloat, height: CGFloat)
}

/// A device for Xcode's canvas to draw.
public struct PreviewDevice: RawRepresentable, ExpressibleByStringLiteral, Sendable {
  public let rawValue: String

  public init(rawValue: String) {
    self.rawValue = rawValue
  }

  public init(stringLiteral: String) {
    self.init(rawValue: stringLiteral)
  }
}

extension View {
  /// Gives the preview a frame, if the layout is fixed.
  public func previewLayout(_ value: PreviewLayout) -> some View {
    guard case .fixed(let width, let height) = value else { return frame(width: nil, height: nil) }
    return frame(width: width, height: height)
  }

  /// Accepted, with no meaning here: there is no canvas with devices.
  public func previewDevice(_ value: PreviewDevice?) -> some View { self }
  /// Accepted, with no meaning here: there is no canvas with captions.
  public func previewDisplayName(_ value: String?) -> some View { self }
}

/// Part of the expansion of `#Preview`, and not for use on its own.
@MainActor
public struct _Preview {
  public let view: AnyView

  public init(_ view: some View) {
    self.view = AnyView(view)
  }
}
