import Foundation
import TrellisCore

/// A mesh gradient with nothing left to inherit. It is drawn as a small picture, which the host stretches smoothly.
struct Mesh: FillingPicture {
  let columns: Int
  let rows: Int
  let points: [SIMD2<Float>]
  let colors: [ResolvedColor]
  let background: ResolvedColor
  let isSmooth: Bool

  /// Fills `frame`, or reports why it cannot.
  @MainActor
  func items(in frame: CGRect, for instance: ViewInstance) -> [DisplayItem] {
    let count: Int = points.count
    guard columns > 1, rows > 1, count % columns == 0, count / columns == rows, colors.count == count,
      points.allSatisfy({ abs($0.x) < 1e6 && abs($0.y) < 1e6 })
    else {
      instance.report(
        "A MeshGradient of \(columns) by \(rows) has \(count) points and \(colors.count) colours, and is not drawn.",
        hint: "It must be at least 2 by 2, with a finite point and a colour for each place in the grid.")
      return []
    }
    let picture: ImageItem = ImageItem(
      image: MeshPicture(self), size: MeshPicture.size, isTiled: false, interpolation: .low, isAntialiased: false)
    return [DisplayItem(.image(picture), frame: frame)]
  }
}

/// Cuts each cell of a mesh into small triangles, and shades those.
private final class MeshPicture: DecodedImage {
  private struct Vertex {
    let point: SIMD2<Float>
    /// Multiplied by the opacity.
    let color: SIMD4<Float>
  }

  static let size: CGSize = CGSize(width: 128, height: 128)

  private let mesh: Mesh
  /// A host asks again for each part that it repaints.
  private var last: (width: Int, colors: [ResolvedColor]) = (0, [])

  init(_ mesh: Mesh) {
    self.mesh = mesh
  }

  func colors(width: Int, height: Int) -> [ResolvedColor] {
    if last.width == width, last.colors.count == width * height { return last.colors }
    var pixels: [ResolvedColor] = Array(repeating: mesh.background, count: width * height)
    let steps: Int = max(1, 48 / max(mesh.columns - 1, mesh.rows - 1))
    let (across, down): (Int, Int) = ((mesh.columns - 1) * steps, (mesh.rows - 1) * steps)
    let (scale, tints): (SIMD2<Float>, [SIMD4<Float>]) = (
      SIMD2(Float(width), Float(height)), mesh.colors.map { SIMD4($0.numbers.map { Float($0) }) }
    )
    func line(_ row: Int) -> [Vertex] {
      (0...across).map { vertex(at: SIMD2(Float($0), Float(row)) / Float(steps), scale: scale, tints: tints) }
    }
    var upper: [Vertex] = line(0)
    for row: Int in 1...down {
      let lower: [Vertex] = line(row)
      for column: Int in 0..<across {
        shade(upper[column], upper[column + 1], lower[column], in: &pixels, size: scale)
        shade(upper[column + 1], lower[column + 1], lower[column], in: &pixels, size: scale)
      }
      upper = lower
    }
    last = (width, pixels)
    return pixels
  }

  /// `place` counts columns and rows. Catmull-Rom curves join the points.
  private func vertex(at place: SIMD2<Float>, scale: SIMD2<Float>, tints: [SIMD4<Float>]) -> Vertex {
    let (column, row): (Int, Int) = (min(Int(place.x), mesh.columns - 2), min(Int(place.y), mesh.rows - 2))
    let part: SIMD2<Float> = place - SIMD2(Float(column), Float(row))
    let point: SIMD2<Float> = Self.curve(from: row, of: mesh.rows, at: part.y) { row in
      Self.curve(from: column, of: mesh.columns, at: part.x) { mesh.points[row * mesh.columns + $0] }
    }
    let blend: SIMD2<Float> = mesh.isSmooth ? part * part * (3 - 2 * part) : part
    func tint(_ index: Int) -> SIMD4<Float> { tints[index] + (tints[index + 1] - tints[index]) * blend.x }
    let (top, bottom): (SIMD4<Float>, SIMD4<Float>) = (
      tint(row * mesh.columns + column), tint((row + 1) * mesh.columns + column)
    )
    return Vertex(point: point * scale, color: top + (bottom - top) * blend.y)
  }

  private static func curve(from index: Int, of count: Int, at t: Float, through point: (Int) -> SIMD2<Float>)
    -> SIMD2<Float>
  {
    let (start, end): (SIMD2<Float>, SIMD2<Float>) = (point(index), point(index + 1))
    let chord: SIMD2<Float> = end - start
    let leaving: SIMD2<Float> = index > 0 ? (end - point(index - 1)) / 2 : chord
    let arriving: SIMD2<Float> = index + 2 < count ? (point(index + 2) - start) / 2 : chord
    let bend: SIMD2<Float> = (leaving - chord) * (1 - t) - (arriving - chord) * t
    return start + chord * t + bend * (t * (1 - t))
  }

  private func shade(_ a: Vertex, _ b: Vertex, _ c: Vertex, in pixels: inout [ResolvedColor], size: SIMD2<Float>) {
    func cross(_ first: SIMD2<Float>, _ second: SIMD2<Float>) -> Float { first.x * second.y - first.y * second.x }
    let (toB, toC): (SIMD2<Float>, SIMD2<Float>) = (b.point - a.point, c.point - a.point)
    let low: SIMD2<Float> = pointwiseMin(a.point, pointwiseMin(b.point, c.point)).clamped(
      lowerBound: .zero, upperBound: size)
    let high: SIMD2<Float> = pointwiseMax(a.point, pointwiseMax(b.point, c.point)).clamped(
      lowerBound: .zero, upperBound: size)
    for y: Int in Int(low.y)..<Int(high.y.rounded(.up)) {
      for x: Int in Int(low.x)..<Int(high.x.rounded(.up)) {
        let offset: SIMD2<Float> = SIMD2(Float(x), Float(y)) + 0.5 - a.point
        let (u, v): (Float, Float) = (cross(offset, toC) / cross(toB, toC), cross(toB, offset) / cross(toB, toC))
        // Neighbours overlap a little, so that rounding leaves no pixel out.
        guard u > -0.001, v > -0.001, u + v < 1.001 else { continue }
        let tint: SIMD4<Float> = a.color + (b.color - a.color) * u + (c.color - a.color) * v
        let plain: SIMD4<Float> = (tint / max(tint.w, 1e-6)).clamped(lowerBound: .zero, upperBound: .one)
        pixels[y * Int(size.x) + x] = ResolvedColor(
          red: plain.x, green: plain.y, blue: plain.z, opacity: min(max(tint.w, 0), 1))
      }
    }
  }
}
