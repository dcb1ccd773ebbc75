import Foundation
import TrellisCore

// A colour that follows the scheme gives its light components.
extension UIColor {
  /// Where a component is to be stored.
  public typealias Component = UnsafeMutablePointer<CGFloat>?

  private var light: ResolvedColor { color.resolved(in: .standard(.light)) }

  /// The red in sRGB, from 0 to 1.
  public var redComponent: CGFloat { CGFloat(light.red) }
  /// The green in sRGB, from 0 to 1.
  public var greenComponent: CGFloat { CGFloat(light.green) }
  /// The blue in sRGB, from 0 to 1.
  public var blueComponent: CGFloat { CGFloat(light.blue) }
  /// The opacity, from 0 to 1.
  public var alphaComponent: CGFloat { CGFloat(light.opacity) }

  /// Stores the sRGB components, and returns true.
  @discardableResult
  public func getRed(_ red: Component, green: Component, blue: Component, alpha: Component) -> Bool {
    red?.pointee = redComponent
    green?.pointee = greenComponent
    blue?.pointee = blueComponent
    alpha?.pointee = alphaComponent
    return true
  }

  /// Stores the hue, saturation and brightness, each from 0 to 1, and returns true.
  @discardableResult
  public func getHue(_ hue: Component, saturation: Component, brightness: Component, alpha: Component) -> Bool {
    let (red, green, blue): (CGFloat, CGFloat, CGFloat) = (redComponent, greenComponent, blueComponent)
    let most: CGFloat = max(red, green, blue)
    let spread: CGFloat = most - min(red, green, blue)
    let sector: CGFloat =
      switch most {
      case _ where spread == 0: 0
      case red: (green - blue) / spread
      case green: (blue - red) / spread + 2
      default: (red - green) / spread + 4
      }
    hue?.pointee = (sector < 0 ? sector + 6 : sector) / 6
    saturation?.pointee = most == 0 ? 0 : spread / most
    brightness?.pointee = most
    alpha?.pointee = alphaComponent
    return true
  }
}
