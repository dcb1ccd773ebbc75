import Foundation

extension Color: CustomStringConvertible {
  /// Creates the same colour. It is optional only so that `Color(.red)` still means UIKit's.
  @_disfavoredOverload
  public init(_ color: Color?) { self = color ?? .clear }

  /// Returns the colour some of the way to another, in sRGB and in each scheme.
  public func mix(with rhs: Color, by fraction: Double) -> Color {
    func mixed(in scheme: ColorScheme) -> Color {
      let palette: Palette = Palette(scheme: scheme)
      return Color(storage: .fixed(resolved(in: palette).mixed(with: rhs.resolved(in: palette), by: unit(fraction))))
    }
    guard mixed(in: .light) != mixed(in: .dark) else { return mixed(in: .light) }
    // A pair is kept for good, so there must not be one for each frame of an animation.
    let step: Double = (Double(unit(fraction)) * 255).rounded() / 255
    return step == fraction ? Color(light: mixed(in: .light), dark: mixed(in: .dark)) : mix(with: rhs, by: step)
  }

  /// A system colour's name, or else the components as `#RRGGBBAA`.
  public var description: String {
    if case .system(let color, let opacity, _) = storage {
      return opacity == 1 ? "\(color)" : "\(Int((opacity * 100).rounded()))% \(color)"
    }
    let color: ResolvedColor = resolved(in: Palette())
    return [color.red, color.green, color.blue, color.opacity].reduce("#") {
      $0 + String(format: "%02X", Int(($1 * 255).rounded()))
    }
  }
}
