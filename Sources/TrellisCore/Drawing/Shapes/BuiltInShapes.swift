import Foundation

/// A rectangle that fills its frame.
public struct Rectangle: InsettableShape, BuiltInShape {
  public init() {}

  public func path(in rect: CGRect) -> Path { path(in: rect, inset: 0) }
  public func inset(by amount: CGFloat) -> some InsettableShape { InsetBuiltIn(base: self, amount: amount) }

  package func path(in rect: CGRect, inset: CGFloat) -> Path { Path(rect) }
}

/// A rectangle with rounded corners.
public struct RoundedRectangle: InsettableShape, BuiltInShape {
  public var cornerSize: CGSize
  public var style: RoundedCornerStyle

  /// Creates a rectangle with elliptical corners.
  public init(cornerSize: CGSize, style: RoundedCornerStyle = .continuous) {
    (self.cornerSize, self.style) = (cornerSize, style)
  }

  /// Creates a rectangle with round corners.
  public init(cornerRadius: CGFloat, style: RoundedCornerStyle = .continuous) {
    self.init(cornerSize: CGSize(width: cornerRadius, height: cornerRadius), style: style)
  }

  public var animatableData: CGSize.AnimatableData {
    get { cornerSize.animatableData }
    set { cornerSize.animatableData = newValue }
  }

  public func path(in rect: CGRect) -> Path { path(in: rect, inset: 0) }
  public func inset(by amount: CGFloat) -> some InsettableShape { InsetBuiltIn(base: self, amount: amount) }

  package func path(in rect: CGRect, inset: CGFloat) -> Path {
    let corner: CGSize = CGSize(width: cornerSize.width - inset, height: cornerSize.height - inset)
    return Path(roundedRect: rect, cornerSize: corner, style: style)
  }
}

/// A rectangle with a radius for each corner.
public struct UnevenRoundedRectangle: InsettableShape, BuiltInShape {
  public var cornerRadii: RectangleCornerRadii
  public var style: RoundedCornerStyle

  /// Creates a rectangle from a set of radii.
  public init(cornerRadii: RectangleCornerRadii, style: RoundedCornerStyle = .continuous) {
    (self.cornerRadii, self.style) = (cornerRadii, style)
  }

  /// Creates a rectangle from four radii.
  public init(
    topLeadingRadius: CGFloat = 0, bottomLeadingRadius: CGFloat = 0, bottomTrailingRadius: CGFloat = 0,
    topTrailingRadius: CGFloat = 0, style: RoundedCornerStyle = .continuous
  ) {
    let radii: RectangleCornerRadii = RectangleCornerRadii(
      topLeading: topLeadingRadius, bottomLeading: bottomLeadingRadius, bottomTrailing: bottomTrailingRadius,
      topTrailing: topTrailingRadius)
    self.init(cornerRadii: radii, style: style)
  }

  public var animatableData: RectangleCornerRadii.AnimatableData {
    get { cornerRadii.animatableData }
    set { cornerRadii.animatableData = newValue }
  }

  public func path(in rect: CGRect) -> Path { path(in: rect, inset: 0) }
  public func inset(by amount: CGFloat) -> some InsettableShape { InsetBuiltIn(base: self, amount: amount) }

  package func path(in rect: CGRect, inset: CGFloat) -> Path {
    var radii: RectangleCornerRadii = cornerRadii
    radii.animatableData -= AnimatablePair(AnimatablePair(inset, inset), AnimatablePair(inset, inset))
    return Path(roundedRect: rect, cornerRadii: radii, style: style)
  }
}

/// A rectangle whose shorter sides are semicircles.
public struct Capsule: InsettableShape, BuiltInShape {
  public var style: RoundedCornerStyle

  /// Creates a capsule.
  public init(style: RoundedCornerStyle = .continuous) { self.style = style }

  public func path(in rect: CGRect) -> Path { path(in: rect, inset: 0) }
  public func inset(by amount: CGFloat) -> some InsettableShape { InsetBuiltIn(base: self, amount: amount) }

  package func path(in rect: CGRect, inset: CGFloat) -> Path {
    Path(roundedRect: rect, cornerRadius: .infinity, style: style)
  }
}

/// An ellipse that touches each side of its frame.
public struct Ellipse: InsettableShape, BuiltInShape {
  public init() {}

  public func path(in rect: CGRect) -> Path { path(in: rect, inset: 0) }
  public func inset(by amount: CGFloat) -> some InsettableShape { InsetBuiltIn(base: self, amount: amount) }

  package func path(in rect: CGRect, inset: CGFloat) -> Path { Path(ellipseIn: rect) }
}

/// The largest circle that fits, whose frame is a square.
public struct Circle: InsettableShape, BuiltInShape {
  public init() {}

  public func sizeThatFits(_ proposal: ProposedViewSize) -> CGSize {
    ProposedViewSize(width: proposal.width ?? proposal.height, height: proposal.height ?? proposal.width)
      .replacingUnspecifiedDimensions().square
  }

  public func path(in rect: CGRect) -> Path { path(in: rect, inset: 0) }
  public func inset(by amount: CGFloat) -> some InsettableShape { InsetBuiltIn(base: self, amount: amount) }

  package func path(in rect: CGRect, inset: CGFloat) -> Path {
    Path(ellipseIn: CGRect(x: rect.midX, y: rect.midY, width: 0, height: 0).outset(by: rect.size.square.width / 2))
  }
}

nonisolated package protocol BuiltInShape: PrimitiveShape {
  /// `rect` has been inset already, and the corners are still to be.
  func path(in rect: CGRect, inset: CGFloat) -> Path
}

struct InsetBuiltIn<Base: BuiltInShape>: InsettableShape, PrimitiveShape {
  var base: Base
  var amount: CGFloat

  var animatableData: AnimatablePair<Base.AnimatableData, CGFloat> {
    get { AnimatablePair(base.animatableData, amount) }
    set { (base.animatableData, amount) = (newValue.first, newValue.second) }
  }

  func path(in rect: CGRect) -> Path { base.path(in: rect.outset(by: -amount), inset: amount) }
  func sizeThatFits(_ proposal: ProposedViewSize) -> CGSize { base.sizeThatFits(proposal) }
  func inset(by more: CGFloat) -> Self { Self(base: base, amount: amount + more) }
}
