import Foundation
import TrellisGraph

extension View {
  /// Adds an amount from -1 to 1 to each of the view's colour components.
  nonisolated public func brightness(_ amount: Double) -> some View { filtered(by: .brightness(amount)) }

  /// Scales the distance of the view's colours from middle grey.
  nonisolated public func contrast(_ amount: Double) -> some View { filtered(by: .contrast(amount)) }

  /// Scales the distance of each of the view's colours from its own grey.
  nonisolated public func saturation(_ amount: Double) -> some View { filtered(by: .saturation(amount)) }

  /// Takes the colour out of the view, all of it at 1.
  nonisolated public func grayscale(_ amount: Double) -> some View { saturation(1 - amount) }

  /// Turns the view's hues round the colour wheel.
  nonisolated public func hueRotation(_ angle: Angle) -> some View { filtered(by: .hueRotation(angle)) }

  /// Gives the view the opposite colours.
  nonisolated public func colorInvert() -> some View { contrast(-1) }

  /// Multiplies the view's colours by another.
  nonisolated public func colorMultiply(_ color: Color) -> some View { filtered(by: .multiply(color)) }

  /// Makes the view black, and as opaque as it was light.
  nonisolated public func luminanceToAlpha() -> some View { filtered(by: .luminanceToAlpha) }

  private nonisolated func filtered(by filter: ColorFilter) -> some View {
    modifier(ColorFilterModifier(filter: filter))
  }
}

package enum ColorFilter: Equatable, Sendable {
  case brightness(Double)
  case contrast(Double)
  case saturation(Double)
  case hueRotation(Angle)
  case multiply(Color)
  case luminanceToAlpha

  private static let luminance: SIMD4<Float> = SIMD4(0.2126, 0.7152, 0.0722, 0)

  fileprivate var numbers: Double {
    switch self {
    case .brightness(let amount), .contrast(let amount), .saturation(let amount): Double(Float(amount))
    case .hueRotation(let angle): angle.radians
    case .multiply, .luminanceToAlpha: 0
    }
  }

  fileprivate var animatableData: Double {
    get { numbers }
    set {
      switch self {
      case .brightness: self = .brightness(newValue)
      case .contrast: self = .contrast(newValue)
      case .saturation: self = .saturation(newValue)
      case .hueRotation: self = .hueRotation(.radians(newValue))
      case .multiply, .luminanceToAlpha: break
      }
    }
  }

  package func effect(in palette: @autoclosure () -> Palette) -> Effect? {
    var matrix: ColorMatrix = ColorMatrix()
    let grey: SIMD4<Float> = Self.luminance
    switch self {
    case .brightness(let amount):
      for index: Int in 0..<3 { matrix.rows[index].w = Float(amount) }
    case .contrast(let amount):
      for index: Int in 0..<3 {
        matrix.rows[index][index] = Float(amount)
        matrix.rows[index].w = Float(1 - amount) / 2
      }
    case .saturation(let amount):
      for index: Int in 0..<3 { matrix.rows[index] = matrix.rows[index] * Float(amount) + grey * Float(1 - amount) }
    case .hueRotation(let angle):
      // The matrix of the W3C's Filter Effects, which keeps luminance.
      let turned: [SIMD4<Float>] = [SIMD4(0, 0, 1, 0) - grey, SIMD4(0.143, 0.140, -0.283, 0), grey - SIMD4(1, 0, 0, 0)]
      let (cosine, sine): (Float, Float) = (Float(cos(angle.radians)), Float(sin(angle.radians)))
      for index: Int in 0..<3 {
        let kept: SIMD4<Float> = matrix.rows[index] * cosine + grey * (1 - cosine)
        matrix.rows[index] = kept + turned[index] * sine
      }
    case .multiply(let color):
      let factors: SIMD4<Float> = color.resolved(in: palette()).components
      for index: Int in 0..<4 { matrix.rows[index] *= factors }
    case .luminanceToAlpha:
      matrix.rows = [.zero, .zero, .zero, grey]
    }
    return matrix == ColorMatrix() ? nil : .colors(matrix)
  }
}

struct ColorFilterModifier: Equatable {
  var filter: ColorFilter

  var numbers: Double { filter.numbers }

  var animatableData: Double {
    get { filter.animatableData }
    set { filter.animatableData = newValue }
  }
}

extension ColorFilterModifier: VisualModifier {
  static var name: String { "a colour filter" }

  func effect(on size: CGSize, palette: Attribute<Palette>, direction: Attribute<LayoutDirection>) -> Effect? {
    filter.effect(in: palette.value)
  }
}

/// A change of colours that are not premultiplied. It is linear, unless it has a threshold.
package struct ColorMatrix: Equatable {
  package struct Threshold: Equatable {
    let least: Float
    let most: Float
    let color: ResolvedColor

    package init(least: Float, most: Float, color: ResolvedColor) {
      self.least = least
      self.most = most
      self.color = color
    }
  }

  /// If there is one, it acts instead of the rows.
  package var threshold: Threshold? = nil
  /// The weights of the old red, green and blue, for the new red, green, blue and factor of opacity. The fourth weight
  /// is a constant.
  package fileprivate(set) var rows: [SIMD4<Float>] = [[1, 0, 0, 0], [0, 1, 0, 0], [0, 0, 1, 0], [0, 0, 0, 1]]

  package func apply(to color: ResolvedColor) -> ResolvedColor {
    if let threshold {
      // A steep ramp and not a step, or the edge would be jagged.
      let inside: Float = min(color.opacity - threshold.least, threshold.most < 1 ? threshold.most - color.opacity : 1)
      return threshold.color.opacity(color.opacity > 0 ? unit(Double(inside) * 40 + 0.5) : 0)
    }
    let old: SIMD4<Float> = SIMD4(color.red, color.green, color.blue, 1)
    func new(_ index: Int) -> Float { unit(Double((rows[index] * old).sum())) }
    var result: ResolvedColor = ResolvedColor(red: new(0), green: new(1), blue: new(2), opacity: color.opacity * new(3))
    // A default colour that comes through unchanged is still the terminal's own.
    if abs(result.red - color.red) + abs(result.green - color.green) + abs(result.blue - color.blue) < 0.01 {
      result.role = color.role
    }
    return result
  }
}

extension ColorMatrix {
  package init(threshold: Threshold) {
    self.threshold = threshold
  }
}

extension ResolvedColor {
  fileprivate var components: SIMD4<Float> { SIMD4(red, green, blue, opacity) }
}
