import Foundation
import TrellisCore

/// Stands in for AppKit's colour. It is the same type as UIKit's.
public typealias NSColor = UIColor

/// Stands in for UIKit's colour, by holding a `Color`.
public final class UIColor: Hashable, Sendable {
  let color: Color

  /// Wraps a colour.
  public init(_ color: Color) {
    self.color = color
  }

  /// Creates a colour from sRGB components between 0 and 1.
  public convenience init(red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat) {
    self.init(Color(red: Double(red), green: Double(green), blue: Double(blue), opacity: Double(alpha)))
  }

  /// Creates a colour from sRGB components between 0 and 1.
  public convenience init(srgbRed red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat) {
    self.init(red: red, green: green, blue: blue, alpha: alpha)
  }

  /// Creates a colour from components between 0 and 1, which are taken as sRGB.
  public convenience init(calibratedRed red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat) {
    self.init(red: red, green: green, blue: blue, alpha: alpha)
  }

  /// Creates a colour from Display P3 components between 0 and 1.
  public convenience init(displayP3Red red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat) {
    self.init(Color(.displayP3, red: Double(red), green: Double(green), blue: Double(blue), opacity: Double(alpha)))
  }

  /// Creates a grey, from 0 for black to 1 for white.
  public convenience init(white: CGFloat, alpha: CGFloat) {
    self.init(red: white, green: white, blue: white, alpha: alpha)
  }

  /// Creates a colour from a hue, a saturation and a brightness, each between 0 and 1.
  public convenience init(hue: CGFloat, saturation: CGFloat, brightness: CGFloat, alpha: CGFloat) {
    self.init(
      Color(hue: Double(hue), saturation: Double(saturation), brightness: Double(brightness), opacity: Double(alpha)))
  }

  /// Creates a colour from a bundle's asset catalogs, or fails if none has that name.
  public convenience init?(named name: String, bundle: Bundle? = nil) {
    let catalog: AssetCatalog = AssetCatalog.of(bundle)
    guard catalog.hasColor(named: name), let color: Color = catalog.reportedColor(named: name) else { return nil }
    self.init(color)
  }

  /// Creates a colour from a bundle's asset catalogs, in the appearance of `traits` if there are any.
  public convenience init?(named name: String, in bundle: Bundle?, compatibleWith traits: UITraitCollection?) {
    guard let found: UIColor = UIColor(named: name, bundle: bundle) else { return nil }
    self.init((traits.map(found.resolvedColor) ?? found).color)
  }

  /// Creates a colour from an asset catalog.
  public convenience init(resource: ColorResource) { self.init(Color(resource)) }

  /// Creates a colour that follows the scheme. The provider is asked at once, for each of the two.
  public convenience init(dynamicProvider: (UITraitCollection) -> UIColor) {
    self.init(
      Color(
        light: dynamicProvider(UITraitCollection(userInterfaceStyle: .light)).color,
        dark: dynamicProvider(UITraitCollection(userInterfaceStyle: .dark)).color))
  }

  /// Returns the colour as it is in one appearance.
  public func resolvedColor(with traits: UITraitCollection) -> UIColor {
    let palette: Palette = .standard(traits.userInterfaceStyle == .dark ? .dark : .light)
    return UIColor(Color(resolved: color.resolved(in: palette)))
  }

  /// Returns the colour with its opacity replaced.
  public func withAlphaComponent(_ alpha: CGFloat) -> UIColor {
    func changed(in scheme: ColorScheme) -> Color {
      let old: ResolvedColor = color.resolved(in: .standard(scheme))
      return Color(red: Double(old.red), green: Double(old.green), blue: Double(old.blue), opacity: Double(alpha))
    }
    // A pair is kept for good, so one is made only for the opaque colour.
    guard alpha == 1 else { return UIColor(withAlphaComponent(1).color.opacity(Double(alpha))) }
    return UIColor(Color(light: changed(in: .light), dark: changed(in: .dark)))
  }

  public static func == (first: UIColor, second: UIColor) -> Bool { first.color == second.color }
  public func hash(into hasher: inout Hasher) { hasher.combine(color) }
}

/// The type of a `#colorLiteral`, which the compiler looks up by this name.
public typealias _ColorLiteralType = UIColor

extension UIColor: _ExpressibleByColorLiteral {
  public convenience init(_colorLiteralRed red: Float, green: Float, blue: Float, alpha: Float) {
    self.init(red: CGFloat(red), green: CGFloat(green), blue: CGFloat(blue), alpha: CGFloat(alpha))
  }
}

/// An appearance, as UIKit names it.
public enum UIUserInterfaceStyle: Hashable, Sendable {
  case unspecified, light, dark
}

/// Stands in for UIKit's traits, of which it has only the appearance.
public struct UITraitCollection: Hashable, Sendable {
  /// Light or dark.
  public let userInterfaceStyle: UIUserInterfaceStyle

  /// Creates traits with an appearance.
  public init(userInterfaceStyle: UIUserInterfaceStyle) {
    self.userInterfaceStyle = userInterfaceStyle
  }
}

extension Color {
  /// Creates a colour from UIKit's or AppKit's.
  @_disfavoredOverload
  public init(_ color: UIColor) { self = color.color }

  /// Creates a colour from UIKit's.
  public init(uiColor: UIColor) { self = uiColor.color }

  /// Creates a colour from AppKit's.
  public init(nsColor: NSColor) { self = nsColor.color }
}
