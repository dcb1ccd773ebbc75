import Foundation
import TrellisGraph

extension View {
  /// Shows the view scaled about a point of its frame. Layout goes on as if it had not been.
  nonisolated public func scaleEffect(_ scale: CGSize, anchor: UnitPoint = .center) -> some View {
    modifier(ScaleEffect(scale: scale, anchor: anchor))
  }

  /// Shows the view scaled about a point of its frame. Layout goes on as if it had not been.
  nonisolated public func scaleEffect(_ scale: CGFloat, anchor: UnitPoint = .center) -> some View {
    scaleEffect(CGSize(width: scale, height: scale), anchor: anchor)
  }

  /// Shows the view scaled about a point of its frame. Layout goes on as if it had not been.
  nonisolated public func scaleEffect(x: CGFloat = 1, y: CGFloat = 1, anchor: UnitPoint = .center) -> some View {
    scaleEffect(CGSize(width: x, height: y), anchor: anchor)
  }

  /// Shows the view turned about a point of its frame. Layout goes on as if it had not been.
  nonisolated public func rotationEffect(_ angle: Angle, anchor: UnitPoint = .center) -> some View {
    modifier(RotationEffect(angle: angle, anchor: anchor))
  }

  /// Shows the view turned about an axis in space. With a `perspective` of 1, it is seen from as far as it is long.
  nonisolated public func rotation3DEffect(
    _ angle: Angle, axis: (x: CGFloat, y: CGFloat, z: CGFloat), anchor: UnitPoint = .center, anchorZ: CGFloat = 0,
    perspective: CGFloat = 1
  ) -> some View {
    modifier(
      Rotation3DEffect(
        angle: angle, axis: SIMD3(axis.x, axis.y, axis.z), anchor: anchor, anchorZ: anchorZ, perspective: perspective))
  }

  /// Shows the view transformed about its top-left corner.
  nonisolated public func transformEffect(_ transform: CGAffineTransform) -> some View {
    projectionEffect(ProjectionTransform(transform))
  }

  /// Shows the view transformed about its top-left corner.
  nonisolated public func projectionEffect(_ transform: ProjectionTransform) -> some View {
    modifier(ProjectionEffect(transform: transform))
  }
}

/// A modifier that shows its content transformed, by an amount that may depend on its size.
nonisolated public protocol GeometryEffect: Animatable, ViewModifier {
  /// Returns the transform for a view of some size.
  func effectValue(size: CGSize) -> ProjectionTransform
}

extension GeometryEffect {
  @MainActor public func body(content: Content) -> some View { content.modifier(CustomTransform(effect: self)) }
}

protocol TransformModifier: VisualModifier {
  /// Whether the transform is seen in a mirror from right to left.
  static var isMirrored: Bool { get }

  func transform(for size: CGSize) -> ProjectionTransform
}

extension TransformModifier {
  static var isMirrored: Bool { true }

  func effect(on size: CGSize, palette: Attribute<Palette>, direction: Attribute<LayoutDirection>) -> Effect? {
    let transform: ProjectionTransform = transform(for: size)
    if transform.isIdentity { return nil }
    guard Self.isMirrored, direction.value == .rightToLeft else { return .transform(transform) }
    let flip: ProjectionTransform = ProjectionTransform(CGAffineTransform(-1, 0, 0, 1, size.width, 0))
    return .transform(flip.concatenating(transform).concatenating(flip))
  }
}

struct ScaleEffect: Equatable {
  var scale: CGSize
  var anchor: UnitPoint

  var animatableData: AnimatablePair<CGSize.AnimatableData, UnitPoint.AnimatableData> {
    get { AnimatablePair(scale.animatableData, anchor.animatableData) }
    set { (scale.animatableData, anchor.animatableData) = (newValue.first, newValue.second) }
  }
}

extension ScaleEffect: TransformModifier {
  static var name: String { "scaleEffect" }
  var numbers: Double { scale.width + scale.height + anchor.x + anchor.y }

  func transform(for size: CGSize) -> ProjectionTransform {
    ProjectionTransform(CGAffineTransform(scaleX: scale.width, y: scale.height).about(anchor.point(in: size)))
  }
}

struct RotationEffect: Equatable {
  var angle: Angle
  var anchor: UnitPoint

  var animatableData: AnimatablePair<Angle.AnimatableData, UnitPoint.AnimatableData> {
    get { AnimatablePair(angle.animatableData, anchor.animatableData) }
    set { (angle.animatableData, anchor.animatableData) = (newValue.first, newValue.second) }
  }
}

extension RotationEffect: TransformModifier {
  static var name: String { "rotationEffect" }
  var numbers: Double { CGFloat(angle.radians) + anchor.x + anchor.y }

  func transform(for size: CGSize) -> ProjectionTransform {
    ProjectionTransform(CGAffineTransform(rotationAngle: angle.radians).about(anchor.point(in: size)))
  }
}

struct Rotation3DEffect: Equatable {
  var angle: Angle
  var axis: SIMD3<Double>
  var anchor: UnitPoint
  var anchorZ: Double
  var perspective: Double

  var animatableData: Numbers {
    get { Numbers(values: [angle.radians, axis.x, axis.y, axis.z, anchor.x, anchor.y, anchorZ, perspective]) }
    set {
      let v: [Double] = newValue.values
      (angle, axis, anchor) = (.radians(v[0]), SIMD3(v[1], v[2], v[3]), UnitPoint(x: v[4], y: v[5]))
      (anchorZ, perspective) = (v[6], v[7])
    }
  }
}

extension Rotation3DEffect: TransformModifier {
  static var name: String { "rotation3DEffect" }
  var numbers: Double { angle.radians + axis.sum() + anchorZ + perspective + Double(anchor.x + anchor.y) }

  func transform(for size: CGSize) -> ProjectionTransform {
    guard axis != .zero else { return ProjectionTransform() }
    let nearness: Double = perspective / max(size.width, size.height, 1)
    // What is nearer the viewer is divided by less.
    func row(_ v: SIMD3<Double>, z: Double = 0, w: Double = 0) -> (CGFloat, CGFloat, CGFloat) {
      let turned: SIMD3<Double> = v.turned(by: angle, about: axis)
      return (turned.x, turned.y, w - (turned.z + z) * nearness)
    }
    var m: ProjectionTransform = ProjectionTransform()
    (m.m11, m.m12, m.m13) = row(SIMD3(1, 0, 0))
    (m.m21, m.m22, m.m23) = row(SIMD3(0, 1, 0))
    (m.m31, m.m32, m.m33) = row(SIMD3(0, 0, -anchorZ), z: anchorZ, w: 1)
    return m.about(anchor.point(in: size))
  }
}

struct ProjectionEffect: Equatable {
  let transform: ProjectionTransform
}

extension ProjectionEffect: TransformModifier {
  static var name: String { "transformEffect or projectionEffect" }
  static var isMirrored: Bool { false }
  var numbers: Double { transform.determinant }

  func transform(for size: CGSize) -> ProjectionTransform { transform }
}

private struct CustomTransform<Base: GeometryEffect> {
  var effect: Base

  var animatableData: Base.AnimatableData {
    get { effect.animatableData }
    set { effect.animatableData = newValue }
  }
}

extension CustomTransform: TransformModifier {
  static var name: String { displayName(of: Base.self) }
  static var isMirrored: Bool { false }
  var numbers: Double { effect.animatableData.magnitudeSquared }

  func transform(for size: CGSize) -> ProjectionTransform { effect.effectValue(size: size) }
}

extension SIMD3<Double> {
  /// By Rodrigues' formula. About no axis, the vector stays as it is.
  package func turned(by angle: Angle, about axis: SIMD3<Double>) -> SIMD3<Double> {
    guard axis != .zero else { return self }
    let unit: SIMD3<Double> = axis / (axis * axis).sum().squareRoot()
    let turn: CGAffineTransform = CGAffineTransform(rotationAngle: angle.radians)
    let (cosine, sine): (Double, Double) = (turn.a, turn.b)
    let cross: SIMD3<Double> = SIMD3(unit.y * z - unit.z * y, unit.z * x - unit.x * z, unit.x * y - unit.y * x)
    let along: SIMD3<Double> = unit * ((unit * self).sum() * (1 - cosine))
    return self * cosine + cross * sine + along
  }
}
