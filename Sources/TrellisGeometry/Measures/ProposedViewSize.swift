import Foundation

/// The size that a parent offers a view. A `nil` length asks for the view's ideal length.
public struct ProposedViewSize: Equatable, Sendable {
  /// The proposed width.
  public var width: CGFloat?
  /// The proposed height.
  public var height: CGFloat?

  /// Asks for a view's smallest size.
  public static let zero: ProposedViewSize = ProposedViewSize(width: 0, height: 0)
  /// Asks for a view's ideal size.
  public static let unspecified: ProposedViewSize = ProposedViewSize(width: nil, height: nil)
  /// Asks for a view's largest size.
  public static let infinity: ProposedViewSize = ProposedViewSize(width: .infinity, height: .infinity)

  /// Creates a proposal from two optional lengths.
  @inlinable public init(width: CGFloat?, height: CGFloat?) {
    self.width = width
    self.height = height
  }

  /// Creates a proposal of exactly `size`.
  @inlinable public init(_ size: CGSize) {
    self.init(width: size.width, height: size.height)
  }

  /// Returns the proposal as a size, with lengths from `size` where it has none.
  @inlinable public func replacingUnspecifiedDimensions(by size: CGSize = CGSize(width: 10, height: 10)) -> CGSize {
    CGSize(width: width ?? size.width, height: height ?? size.height)
  }
}
