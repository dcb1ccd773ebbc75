import Foundation

/// A way to size and place a collection of views.
public protocol Layout: Animatable {
  associatedtype Cache = Void
  typealias Subviews = LayoutSubviews

  /// How the layout's subviews should behave in it.
  static var layoutProperties: LayoutProperties { get }

  /// Makes storage for what the other methods share. Each measurement starts from a copy, and placement gets the copy
  /// that measuring with its proposal has left.
  func makeCache(subviews: Subviews) -> Cache
  /// Brings the cache up to date after the layout or its subviews have changed. By default it is made afresh.
  func updateCache(_ cache: inout Cache, subviews: Subviews)
  /// The spacing that the container wants around itself.
  func spacing(subviews: Subviews, cache: inout Cache) -> ViewSpacing
  /// The size that the container takes when offered `proposal`.
  func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Cache) -> CGSize
  /// Places each subview. One that is not placed is centred.
  func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Cache)
  /// Where the container puts a guide, or `nil` to take it from the subviews.
  func explicitAlignment(
    of guide: HorizontalAlignment, in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Cache
  ) -> CGFloat?
  /// Where the container puts a guide, or `nil` to take it from the subviews.
  func explicitAlignment(
    of guide: VerticalAlignment, in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Cache
  ) -> CGFloat?
}

extension Layout {
  public static var layoutProperties: LayoutProperties { LayoutProperties() }

  public func updateCache(_ cache: inout Cache, subviews: Subviews) {
    cache = makeCache(subviews: subviews)
  }

  public func spacing(subviews: Subviews, cache: inout Cache) -> ViewSpacing {
    subviews.reduce(.zero) { $0.union($1.spacing) }
  }

  public func explicitAlignment(
    of guide: HorizontalAlignment, in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Cache
  ) -> CGFloat? { nil }

  public func explicitAlignment(
    of guide: VerticalAlignment, in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Cache
  ) -> CGFloat? { nil }

  /// Returns a view that arranges `content` with this layout.
  @_disfavoredOverload
  public func callAsFunction<Content: View>(@ViewBuilder _ content: () -> Content) -> some View {
    LayoutView(layout: self, content: content())
  }
}

extension Layout where Cache == Void {
  public func makeCache(subviews: Subviews) {}
}

/// How a layout's subviews should behave in it.
public struct LayoutProperties: Sendable {
  /// The axis along which spacers grow, and across which dividers lie.
  public var stackOrientation: Axis? = nil

  public init() {}

  init(stackOrientation: Axis) {
    self.stackOrientation = stackOrientation
  }
}

/// How much space a view wants at each of its edges.
public struct ViewSpacing: Sendable {
  var spacing: Spacing
  /// Known for a subview's spacing.
  var theme: Theme? = nil

  /// No space at any edge.
  public static let zero: ViewSpacing = ViewSpacing(Spacing(.space))

  /// Creates the default spacing.
  public init() {
    spacing = .standard
  }

  init(_ spacing: Spacing, theme: Theme? = nil) {
    self.spacing = spacing
    self.theme = theme
  }

  /// Returns spacing that, at `edges`, satisfies both this and `other`.
  public func union(_ other: ViewSpacing, edges: Edge.Set = .all) -> ViewSpacing {
    ViewSpacing(spacing.union(other.spacing, edges: edges), theme: theme ?? other.theme)
  }

  /// Makes this spacing satisfy `other` too, at `edges`.
  public mutating func formUnion(_ other: ViewSpacing, edges: Edge.Set = .all) {
    self = union(other, edges: edges)
  }

  /// The gap between this view and the next one along `axis`.
  public func distance(to next: ViewSpacing, along axis: Axis) -> CGFloat {
    spacing.distance(to: next.spacing, along: axis, theme: theme ?? next.theme ?? .desktop)
  }
}
