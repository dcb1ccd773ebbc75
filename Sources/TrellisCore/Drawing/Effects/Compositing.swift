import Foundation
import TrellisGraph

extension View {
  /// Makes the view translucent. At 0 it also takes no input.
  nonisolated public func opacity(_ opacity: Double) -> some View {
    modifier(OpacityEffect(opacity: opacity))
  }

  /// Blurs the view. An opaque blur keeps the edges of its frame sharp.
  nonisolated public func blur(radius: CGFloat, opaque: Bool = false) -> some View {
    modifier(BlurEffect(radius: radius, isOpaque: opaque))
  }

  /// Gives each thing that the view draws a shadow. After `compositingGroup`, they cast one together.
  nonisolated public func shadow(
    color: Color = Color(.sRGBLinear, white: 0, opacity: 0.33), radius: CGFloat, x: CGFloat = 0, y: CGFloat = 0
  ) -> some View {
    modifier(ShadowEffect(color: color, radius: radius, offset: CGPoint(x: x, y: y)))
  }

  /// Sets how the view's colours combine with those behind it.
  nonisolated public func blendMode(_ blendMode: BlendMode) -> some View {
    modifier(BlendEffect(mode: blendMode))
  }

  /// Makes the view one picture, so that the effects after this treat it as a whole and blending stays inside it.
  nonisolated public func compositingGroup() -> some View {
    modifier(CompositeEffect())
  }

  /// Makes the view one picture the size of its frame, on black if it is `opaque`.
  nonisolated public func drawingGroup(opaque: Bool = false, colorMode: ColorRenderingMode = .nonLinear) -> some View {
    background { if opaque { Color.black } }.clipped().compositingGroup()
  }
}

/// The space in which a group blends its colours. Here it is always sRGB.
public enum ColorRenderingMode: Hashable, Sendable {
  case nonLinear, linear, extendedLinear
}

/// How colours combine with those behind them.
public enum BlendMode: Hashable, Sendable {
  case normal, multiply, screen, overlay, darken, lighten, colorDodge, colorBurn, softLight, hardLight
  case difference, exclusion, hue, saturation, color, luminosity
  case sourceAtop, destinationOver, destinationOut, plusDarker, plusLighter
}

struct OpacityEffect: Equatable {
  var opacity: Double

  var animatableData: Double {
    get { opacity }
    set { opacity = newValue }
  }
}

extension OpacityEffect: VisualModifier {
  static var name: String { "opacity" }
  var numbers: Double { opacity }

  func effect(on size: CGSize, palette: Attribute<Palette>, direction: Attribute<LayoutDirection>) -> Effect? {
    opacity < 1 ? .opacity(unit(opacity)) : nil
  }
}

struct BlurEffect: Equatable {
  var radius: CGFloat
  let isOpaque: Bool

  var animatableData: CGFloat {
    get { radius }
    set { radius = newValue }
  }
}

extension BlurEffect: VisualModifier {
  static var name: String { "blur" }
  var numbers: Double { radius }

  func effect(on size: CGSize, palette: Attribute<Palette>, direction: Attribute<LayoutDirection>) -> Effect? {
    .blur(radius, isOpaque: isOpaque)
  }
}

private struct ShadowEffect: Equatable {
  let color: Color
  var radius: CGFloat
  var offset: CGPoint

  var animatableData: AnimatablePair<CGFloat, CGPoint.AnimatableData> {
    get { AnimatablePair(radius, offset.animatableData) }
    set { (radius, offset.animatableData) = (newValue.first, newValue.second) }
  }
}

extension ShadowEffect: VisualModifier {
  static var name: String { "shadow" }
  var numbers: Double { radius + offset.x + offset.y }

  func effect(on size: CGSize, palette: Attribute<Palette>, direction: Attribute<LayoutDirection>) -> Effect? {
    .shadow(color.resolved(in: palette.value), radius: radius, x: offset.x, y: offset.y)
  }
}

private struct BlendEffect: Equatable {
  let mode: BlendMode
}

extension BlendEffect: DrawingModifier {
  func draw(_ content: DisplayList, of element: Element, proposal: ProposedViewSize) -> DisplayList {
    mode == .normal ? content : DisplayList(content, effect: .blend(mode), size: element.presentedSize(for: proposal))
  }
}

private struct CompositeEffect {}

extension CompositeEffect: DrawingModifier {
  func draw(_ content: DisplayList, of element: Element, proposal: ProposedViewSize) -> DisplayList {
    DisplayList(content, effect: .composite, size: element.presentedSize(for: proposal))
  }
}
