import Foundation

/// One side of a rectangle.
public enum Edge: Int8, CaseIterable, Sendable {
  case top
  case leading
  case bottom
  case trailing

  /// A set of sides.
  public struct Set: OptionSet, Sendable {
    public let rawValue: Int8

    @inlinable public init(rawValue: Int8) {
      self.rawValue = rawValue
    }

    /// Creates a set of one edge.
    @inlinable public init(_ edge: Edge) {
      rawValue = 1 << edge.rawValue
    }

    public static let top: Edge.Set = Edge.Set(Edge.top)
    public static let leading: Edge.Set = Edge.Set(Edge.leading)
    public static let bottom: Edge.Set = Edge.Set(Edge.bottom)
    public static let trailing: Edge.Set = Edge.Set(Edge.trailing)
    public static let horizontal: Edge.Set = [.leading, .trailing]
    public static let vertical: Edge.Set = [.top, .bottom]
    public static let all: Edge.Set = [.horizontal, .vertical]
  }
}

/// A distance from each side of a rectangle.
public struct EdgeInsets: Equatable, Sendable {
  public var top: CGFloat
  public var leading: CGFloat
  public var bottom: CGFloat
  public var trailing: CGFloat

  /// Creates insets from four distances.
  @inlinable public init(top: CGFloat, leading: CGFloat, bottom: CGFloat, trailing: CGFloat) {
    self.top = top
    self.leading = leading
    self.bottom = bottom
    self.trailing = trailing
  }

  /// Creates insets of zero.
  @inlinable public init() {
    self.init(0, on: .all)
  }

  @inlinable package init(_ length: CGFloat, on edges: Edge.Set) {
    self.init(
      top: edges.contains(.top) ? length : 0, leading: edges.contains(.leading) ? length : 0,
      bottom: edges.contains(.bottom) ? length : 0, trailing: edges.contains(.trailing) ? length : 0)
  }
}
