import Foundation
import TrellisGraph

/// A colour. As a view, it fills the space that it is offered.
public struct Color: Hashable, Sendable {
  /// How to read red, green and blue components.
  public enum RGBColorSpace: Hashable, Sendable {
    case sRGB
    case sRGBLinear
    case displayP3
  }

  enum Storage: Hashable, Sendable {
    case fixed(ResolvedColor)
    case system(SystemColor, opacity: Float, isLightened: Bool = false)
  }

  let storage: Storage

  init(storage: Storage) {
    self.storage = storage
  }

  package init(resolved color: ResolvedColor) {
    storage = .fixed(color)
  }

  /// The colour, unless it depends on the environment.
  package var fixed: ResolvedColor? { if case .fixed(let color) = storage { color } else { nil } }

  /// What stands in for a picture that is not there yet.
  package static var placeholder: Color { Color(system: .fill) }

  init(system color: SystemColor) {
    storage = .system(color, opacity: 1)
  }

  /// Creates a colour from components between 0 and 1. One outside the sRGB gamut is clipped to it.
  public init(_ colorSpace: RGBColorSpace = .sRGB, red: Double, green: Double, blue: Double, opacity: Double = 1) {
    var rgb: SIMD3<Double> = [red, green, blue]
    switch colorSpace {
    case .sRGB:
      break
    case .sRGBLinear:
      rgb = Self.encoded(rgb)
    case .displayP3:
      let linear: SIMD3<Double> = Self.decoded(rgb)
      rgb = Self.encoded([
        1.22494 * linear.x - 0.22494 * linear.y,
        -0.04206 * linear.x + 1.04206 * linear.y,
        -0.01964 * linear.x - 0.07864 * linear.y + 1.09827 * linear.z,
      ])
    }
    storage = .fixed(ResolvedColor(red: unit(rgb.x), green: unit(rgb.y), blue: unit(rgb.z), opacity: unit(opacity)))
  }

  /// Creates a grey, from 0 for black to 1 for white.
  public init(_ colorSpace: RGBColorSpace = .sRGB, white: Double, opacity: Double = 1) {
    self.init(colorSpace, red: white, green: white, blue: white, opacity: opacity)
  }

  /// Creates a colour from a hue, a saturation and a brightness, each between 0 and 1.
  public init(hue: Double, saturation: Double, brightness: Double, opacity: Double = 1) {
    func channel(_ offset: Double) -> Double {
      let sector: Double = (offset + (hue - hue.rounded(.down)) * 6).truncatingRemainder(dividingBy: 6)
      return brightness * (1 - saturation * max(0, min(sector, 4 - sector, 1)))
    }
    self.init(red: channel(5), green: channel(3), blue: channel(1), opacity: opacity)
  }

  /// Returns this colour with its opacity multiplied by `opacity`.
  public func opacity(_ opacity: Double) -> Color {
    switch storage {
    case .fixed(let color): Color(storage: .fixed(color.opacity(Float(opacity))))
    case .system(let color, let own, let isLightened):
      Color(storage: .system(color, opacity: unit(Double(own) * opacity), isLightened: isLightened))
    }
  }

  /// `palette` is evaluated only for a colour that depends on it.
  package func resolved(in palette: @autoclosure () -> Palette) -> ResolvedColor {
    switch storage {
    case .fixed(let color): color
    case .system(let color, let opacity, false): color.resolved(in: palette()).opacity(opacity)
    case .system(let color, let opacity, true): color.resolved(in: palette()).lightened.opacity(opacity)
    }
  }

  private static func encoded(_ linear: SIMD3<Double>) -> SIMD3<Double> {
    SIMD3(
      linear.indices.map { linear[$0] <= 0.0031308 ? linear[$0] * 12.92 : 1.055 * pow(linear[$0], 1 / 2.4) - 0.055 })
  }

  private static func decoded(_ rgb: SIMD3<Double>) -> SIMD3<Double> {
    SIMD3(rgb.indices.map { rgb[$0] <= 0.04045 ? rgb[$0] / 12.92 : pow((rgb[$0] + 0.055) / 1.055, 2.4) })
  }
}

extension Color: ShapeStyle, PrimitiveStyle {
  package func paint(_ context: StyleContext) -> Paint { .color(resolved(in: context.palette)) }
}

extension Color: View, ElementView {
  public var body: Never { noBody(Self.self) }

  package static func makeElement(_ view: Field<Self>, in context: ViewContext) -> Element {
    let palette: Attribute<Palette> = context.environment.palette
    return FillElement(
      context.subgraph.rule(evaluation: .barrier) { view.evaluate().resolved(in: palette.value) }, in: context)
  }
}

private final class FillElement: Element {
  private let color: Attribute<ResolvedColor>
  private var tween: PaintTween = PaintTween()

  init(_ color: Attribute<ResolvedColor>, in context: ViewContext) {
    self.color = color
    super.init(in: context)
  }

  override var isContained: Bool { true }

  // This reads nothing, so it needs no attribute.
  override func size(for proposal: ProposedViewSize) -> CGSize {
    ProposalKey(proposal).proposal.replacingUnspecifiedDimensions()
  }

  override func draw(_ proposal: ProposedViewSize) -> DisplayList {
    item(.fill(tween.present(color.value, in: self)), size: presentedSize(for: proposal))
  }
}
