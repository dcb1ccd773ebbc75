import Foundation

/// The layout of an `HStack`, for use with `AnyLayout` or inside a layout of your own.
public struct HStackLayout: Layout, Sendable {
  /// The guide on which the subviews are lined up.
  public var alignment: VerticalAlignment
  /// The gap between subviews, or `nil` for one that suits each pair.
  public var spacing: CGFloat?

  /// Creates the layout.
  public init(alignment: VerticalAlignment = .center, spacing: CGFloat? = nil) {
    self.alignment = alignment
    self.spacing = spacing
  }

  private var base: StackLayout { StackLayout(axis: .horizontal, alignment: alignment.key, spacing: spacing) }

  public static var layoutProperties: LayoutProperties { LayoutProperties(stackOrientation: .horizontal) }

  public func spacing(subviews: Subviews, cache: inout Void) -> ViewSpacing { subviews.spacing(in: base) }

  public func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) -> CGSize {
    subviews.size(in: base, proposal: proposal)
  }

  public func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) {
    subviews.place(with: base, in: bounds, proposal: proposal)
  }
}

/// The layout of a `VStack`, for use with `AnyLayout` or inside a layout of your own.
public struct VStackLayout: Layout, Sendable {
  /// The guide on which the subviews are lined up.
  public var alignment: HorizontalAlignment
  /// The gap between subviews, or `nil` for one that suits each pair.
  public var spacing: CGFloat?

  /// Creates the layout.
  public init(alignment: HorizontalAlignment = .center, spacing: CGFloat? = nil) {
    self.alignment = alignment
    self.spacing = spacing
  }

  private var base: StackLayout { StackLayout(axis: .vertical, alignment: alignment.key, spacing: spacing) }

  public static var layoutProperties: LayoutProperties { LayoutProperties(stackOrientation: .vertical) }

  public func spacing(subviews: Subviews, cache: inout Void) -> ViewSpacing { subviews.spacing(in: base) }

  public func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) -> CGSize {
    subviews.size(in: base, proposal: proposal)
  }

  public func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) {
    subviews.place(with: base, in: bounds, proposal: proposal)
  }
}

/// The layout of a `ZStack`, for use with `AnyLayout` or inside a layout of your own.
public struct ZStackLayout: Layout, Sendable {
  /// The guide on which the subviews are lined up.
  public var alignment: Alignment

  /// Creates the layout.
  public init(alignment: Alignment = .center) {
    self.alignment = alignment
  }

  private var base: LayerLayout { LayerLayout(alignment: alignment) }

  public func spacing(subviews: Subviews, cache: inout Void) -> ViewSpacing { subviews.spacing(in: base) }

  public func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) -> CGSize {
    subviews.size(in: base, proposal: proposal)
  }

  public func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) {
    subviews.place(with: base, in: bounds, proposal: proposal)
  }
}

extension LayoutSubviews {
  private func withElements<Result: Sendable>(_ body: @MainActor ([TrellisCore.Element], Theme) -> Result) -> Result {
    MainActor.assumeIsolated { body(subviews.map(\.element), first?.element.theme ?? .desktop) }
  }

  package func spacing(in layout: some ContainerLayout & Sendable) -> ViewSpacing {
    withElements { ViewSpacing(layout.spacing(of: $0), theme: $1) }
  }

  package func size(in layout: some ContainerLayout & Sendable, proposal: ProposedViewSize) -> CGSize {
    withElements { layout.size(for: proposal, children: $0, theme: $1) }
  }

  package func place(with layout: some ContainerLayout & Sendable, in bounds: CGRect, proposal: ProposedViewSize) {
    let places: [ChildPlacement] = withElements { layout.place($0, in: bounds.size, proposal: proposal, theme: $1) }
    for (subview, place) in zip(self, places) {
      subview.place(at: place.frame.origin.moved(by: bounds.origin), proposal: place.proposal)
    }
  }
}
