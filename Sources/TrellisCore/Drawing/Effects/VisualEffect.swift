import Foundation
import TrellisGraph

/// Changes to how a view looks that leave its layout alone. Its methods are like the view modifiers of the same names.
public protocol VisualEffect: Sendable, Animatable {}

/// No effect, to which others can be added.
public struct EmptyVisualEffect: VisualEffect {
  /// Creates the effect.
  public init() {}
}

extension VisualEffect {
  /// Moves the view.
  public func offset(_ offset: CGSize) -> some VisualEffect { adding(OffsetEffect(offset: offset)) }

  /// Moves the view.
  public func offset(x: CGFloat = 0, y: CGFloat = 0) -> some VisualEffect { offset(CGSize(width: x, height: y)) }

  /// Scales the view about a point of its frame.
  public func scaleEffect(_ scale: CGSize, anchor: UnitPoint = .center) -> some VisualEffect {
    adding(ScaleEffect(scale: scale, anchor: anchor))
  }

  /// Scales the view about a point of its frame.
  public func scaleEffect(_ scale: CGFloat, anchor: UnitPoint = .center) -> some VisualEffect {
    scaleEffect(x: scale, y: scale, anchor: anchor)
  }

  /// Scales the view about a point of its frame.
  public func scaleEffect(x: CGFloat = 1, y: CGFloat = 1, anchor: UnitPoint = .center) -> some VisualEffect {
    scaleEffect(CGSize(width: x, height: y), anchor: anchor)
  }

  /// Turns the view about a point of its frame.
  public func rotationEffect(_ angle: Angle, anchor: UnitPoint = .center) -> some VisualEffect {
    adding(RotationEffect(angle: angle, anchor: anchor))
  }

  /// Turns the view about an axis in space.
  public func rotation3DEffect(
    _ angle: Angle, axis: (x: CGFloat, y: CGFloat, z: CGFloat), anchor: UnitPoint = .center, anchorZ: CGFloat = 0,
    perspective: CGFloat = 1
  ) -> some VisualEffect {
    adding(
      Rotation3DEffect(
        angle: angle, axis: SIMD3(axis.x, axis.y, axis.z), anchor: anchor, anchorZ: anchorZ, perspective: perspective))
  }

  /// Transforms the view about its top-left corner.
  public func transformEffect(_ transform: ProjectionTransform) -> some VisualEffect {
    adding(ProjectionEffect(transform: transform))
  }

  /// Transforms the view about its top-left corner.
  public func transformEffect(_ transform: CGAffineTransform) -> some VisualEffect {
    transformEffect(ProjectionTransform(transform))
  }

  /// Makes the view translucent.
  public func opacity(_ opacity: Double) -> some VisualEffect { adding(OpacityEffect(opacity: opacity)) }

  /// Blurs the view.
  public func blur(radius: CGFloat, opaque: Bool = false) -> some VisualEffect {
    adding(BlurEffect(radius: radius, isOpaque: opaque))
  }

  /// Sets how the view's colours combine with those behind it.
  public func blendMode(_ blendMode: BlendMode) -> some VisualEffect { adding(BlendModeEffect(mode: blendMode)) }

  /// Adds an amount from -1 to 1 to each of the view's colour components.
  public func brightness(_ amount: Double) -> some VisualEffect {
    adding(ColorFilterModifier(filter: .brightness(amount)))
  }

  /// Scales the distance of the view's colours from middle grey.
  public func contrast(_ amount: Double) -> some VisualEffect { adding(ColorFilterModifier(filter: .contrast(amount))) }

  /// Scales the distance of each of the view's colours from its own grey.
  public func saturation(_ amount: Double) -> some VisualEffect {
    adding(ColorFilterModifier(filter: .saturation(amount)))
  }

  /// Takes the colour out of the view, all of it at 1.
  public func grayscale(_ amount: Double) -> some VisualEffect { saturation(1 - amount) }

  /// Turns the view's hues round the colour wheel.
  public func hueRotation(_ angle: Angle) -> some VisualEffect {
    adding(ColorFilterModifier(filter: .hueRotation(angle)))
  }

  var chain: EffectChain { self as? EffectChain ?? EffectChain(steps: []) }

  private func adding(_ step: some VisualModifier) -> EffectChain { EffectChain(steps: chain.steps + [step]) }
}

private struct OffsetEffect: Equatable {
  var offset: CGSize

  var animatableData: CGSize.AnimatableData {
    get { offset.animatableData }
    set { offset.animatableData = newValue }
  }
}

extension OffsetEffect: TransformModifier {
  static var name: String { "offset" }
  var numbers: Double { offset.width + offset.height }

  func transform(for size: CGSize) -> ProjectionTransform {
    ProjectionTransform(CGAffineTransform(translationX: offset.width, y: offset.height))
  }
}

private struct BlendModeEffect: Equatable {
  let mode: BlendMode
}

extension BlendModeEffect: VisualModifier {
  static var name: String { "blendMode" }
  var numbers: Double { 0 }

  func effect(on size: CGSize, palette: Attribute<Palette>, direction: Attribute<LayoutDirection>) -> Effect? {
    mode == .normal ? nil : .blend(mode)
  }
}
