import Foundation
import TrellisCore

/// A grid of colours, whose points can be pulled out of line.
public struct MeshGradient: ShapeStyle, PrimitiveStyle, Equatable {
  public var width: Int
  public var height: Int
  /// What shows where the grid does not reach.
  public var background: Color
  /// Whether colours ease from one point to the next, instead of changing evenly.
  public var smoothsColors: Bool
  fileprivate var points: [SIMD2<Float>]
  fileprivate var colors: [Color]

  /// Creates the style from points, in fractions of the frame, and their colours, row by row from the top.
  public init(
    width: Int, height: Int, points: [SIMD2<Float>], colors: [Color], background: Color = .clear,
    smoothsColors: Bool = true
  ) {
    (self.width, self.height, self.points, self.colors) = (width, height, points, colors)
    (self.background, self.smoothsColors) = (background, smoothsColors)
  }

  package func paint(_ context: StyleContext) -> Paint {
    let mesh: Mesh = Mesh(
      columns: width, rows: height, points: points, colors: colors.map { $0.resolved(in: context.palette) },
      background: background.resolved(in: context.palette), isSmooth: smoothsColors)
    // Only its opacity shows, but for where a flat colour has to stand in.
    var standIn: ResolvedColor = mesh.colors.first ?? mesh.background
    standIn.opacity = 1
    return .treated(.color(standIn), Treatment(filling: mesh))
  }
}

extension MeshGradient: View, BuiltInView {
  public var body: some View { ResolvedMesh(gradient: self) }
}

private struct ResolvedMesh: View, BuiltInView {
  let gradient: MeshGradient
  @Environment(\.palette) var palette: Palette

  var body: some View {
    let numbers: [Double] =
      gradient.points.flatMap { [Double($0.x), Double($0.y)] }
      + gradient.colors.flatMap { $0.resolved(in: palette).numbers }
    MovingMesh(gradient: gradient, animatableData: Numbers(values: numbers))
  }
}

private struct MovingMesh: View, BuiltInView, Animatable {
  let gradient: MeshGradient
  /// The points, and then the colours.
  nonisolated var animatableData: Numbers

  var body: some View {
    var (shown, rest): (MeshGradient, ArraySlice<Double>) = (gradient, animatableData.values[...])
    shown.points = shown.points.map { _ in SIMD2(Float(rest.popFirst() ?? 0), Float(rest.popFirst() ?? 0)) }
    shown.colors = shown.colors.map { _ in
      let color: ResolvedColor = ResolvedColor.clear.with(&rest)
      return Color(
        red: Double(color.red), green: Double(color.green), blue: Double(color.blue), opacity: Double(color.opacity))
    }
    return Rectangle().fill(shown)
  }
}
