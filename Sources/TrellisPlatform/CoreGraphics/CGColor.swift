import Foundation
import TrellisCore

/// Stands in for Core Graphics' colour, which is always in sRGB here.
public struct CGColor: Hashable, Sendable {
  fileprivate let color: ResolvedColor

  /// Red, green, blue and alpha.
  public var components: [CGFloat]? { [color.red, color.green, color.blue, color.opacity].map { CGFloat($0) } }
  public var numberOfComponents: Int { 4 }
  public var alpha: CGFloat { CGFloat(color.opacity) }
}

extension CGColor {
  /// Creates a colour from components between 0 and 1.
  public init(red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat) {
    self = UIColor(red: red, green: green, blue: blue, alpha: alpha).cgColor
  }

  /// Creates a colour from components between 0 and 1.
  public init(srgbRed red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat) {
    self.init(red: red, green: green, blue: blue, alpha: alpha)
  }

  /// Creates a grey, from 0 for black to 1 for white.
  public init(gray: CGFloat, alpha: CGFloat) { self.init(red: gray, green: gray, blue: gray, alpha: alpha) }
}

extension Color {
  /// Creates a colour from Core Graphics'.
  public init(cgColor: CGColor) { self.init(resolved: cgColor.color) }

  /// Creates a colour from Core Graphics'.
  @_disfavoredOverload
  public init(_ cgColor: CGColor) { self.init(cgColor: cgColor) }

  /// The colour as Core Graphics has it, or `nil` if it depends on the environment.
  public var cgColor: CGColor? { fixed.map(CGColor.init(color:)) }
}

extension UIColor {
  /// Creates a colour from Core Graphics'.
  public convenience init(cgColor: CGColor) { self.init(Color(cgColor: cgColor)) }

  /// The colour as it is in the light scheme.
  public var cgColor: CGColor {
    var light: ResolvedColor = color.resolved(in: .standard(.light))
    light.role = .literal
    return CGColor(color: light)
  }
}

extension Color.Resolved {
  public var cgColor: CGColor {
    CGColor(red: CGFloat(red), green: CGFloat(green), blue: CGFloat(blue), alpha: CGFloat(opacity))
  }
}
