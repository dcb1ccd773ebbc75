import Foundation

/// An outline that fits itself to a rectangle. As a view, it is filled with the foreground style.
nonisolated public protocol Shape: Sendable, Animatable, View {
  /// Returns the outline for a frame.
  func path(in rect: CGRect) -> Path
  /// Returns the size that the shape takes when it is offered `proposal`.
  func sizeThatFits(_ proposal: ProposedViewSize) -> CGSize
  /// Whether the shape is mirrored to suit the layout direction.
  var layoutDirectionBehavior: LayoutDirectionBehavior { get }
}

extension Shape {
  @MainActor public var body: _ShapeView<Self, ForegroundStyle> { _ShapeView(shape: self, style: ForegroundStyle()) }
  public var layoutDirectionBehavior: LayoutDirectionBehavior { .mirrors }

  public func sizeThatFits(_ proposal: ProposedViewSize) -> CGSize { proposal.replacingUnspecifiedDimensions() }

  func path(in size: CGSize, direction: LayoutDirection) -> Path {
    let path: Path = path(in: CGRect(origin: .zero, size: size))
    return layoutDirectionBehavior == .mirrors(in: direction) ? path.mirrored(width: size.width) : path
  }
}

/// What a shape does when the layout direction changes.
public enum LayoutDirectionBehavior: Hashable, Sendable {
  case fixed
  case mirrors(in: LayoutDirection)

  /// Mirrored from right to left.
  public static var mirrors: LayoutDirectionBehavior { .mirrors(in: .rightToLeft) }
}

/// A shape that can shrink evenly, so that a border can be drawn inside it.
nonisolated public protocol InsettableShape: Shape {
  associatedtype InsetShape: InsettableShape

  /// Returns the shape with its edges moved inwards.
  func inset(by amount: CGFloat) -> InsetShape
}

/// A shape of any type.
public struct AnyShape: Shape, PrimitiveShape {
  private let base: any Shape

  /// Erases the type of `shape`.
  public init<Base: Shape>(_ shape: Base) { base = shape }

  public var layoutDirectionBehavior: LayoutDirectionBehavior { base.layoutDirectionBehavior }

  public func path(in rect: CGRect) -> Path { base.path(in: rect) }
  public func sizeThatFits(_ proposal: ProposedViewSize) -> CGSize { base.sizeThatFits(proposal) }
}

extension Path: Shape, PrimitiveShape {
  public func path(in rect: CGRect) -> Path { self }
}
