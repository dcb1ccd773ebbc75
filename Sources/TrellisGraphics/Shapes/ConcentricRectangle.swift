import Foundation
import TrellisCore

extension Edge {
  /// A corner of a rectangle.
  public enum Corner: Hashable, CaseIterable, Sendable {
    case topLeading, topTrailing, bottomLeading, bottomTrailing

    /// How round a corner is.
    public struct Style: Hashable, Sendable, ExpressibleByIntegerLiteral, ExpressibleByFloatLiteral {
      fileprivate var radius: CGFloat
      fileprivate var followsContainer: Bool = false

      /// As round as the `containerShape`, less the distance to it.
      public static let concentric: Style = .concentric(minimum: nil)

      /// As `concentric`, but never sharper than another style.
      public static func concentric(minimum: Style? = nil) -> Style {
        var style: Style = minimum ?? 0
        style.followsContainer = true
        return style
      }

      public static func fixed(_ radius: CGFloat) -> Style { Style(floatLiteral: radius) }

      public init(floatLiteral value: Double) {
        radius = value
      }

      public init(integerLiteral value: Int) {
        radius = CGFloat(value)
      }
    }
  }
}

/// A rectangle whose corners follow those of the enclosing `containerShape`. All four are alike.
public struct ConcentricRectangle: Shape {
  private let corners: Edge.Corner.Style

  public init(corners: Edge.Corner.Style = .concentric, isUniform: Bool = false) {
    self.corners = corners
  }

  public func path(in rect: CGRect) -> Path {
    let least: Path = RoundedRectangle(cornerRadius: corners.radius).path(in: rect)
    guard corners.followsContainer else { return least }
    let following: Path = ContainerRelativeShape().path(in: rect)
    return corners.radius > 0 ? following.intersection(least) : following
  }
}

extension Shape where Self == ConcentricRectangle {
  public static func rect(corners: Edge.Corner.Style, isUniform: Bool = false) -> Self {
    Self(corners: corners, isUniform: isUniform)
  }
}
