import Foundation
import TrellisCanvas
import TrellisCore

// GSK's structures are runs of floats, and are passed as arrays of them. That is sound because GSK copies what it is
// given, `GSK.swift` has their sizes checked, and a matrix is an array of vectors, which are aligned as it must be.

extension RenderNode {
  // MARK: Leaves

  static func color(_ color: ResolvedColor, in rect: CGRect) -> RenderNode {
    let node: RenderNode = RenderNode(taking: GSK.colorNew(color.floats, rect.floats))
    if color.opacity == 1 { node.silhouette = RoundedRect(rect) }
    return node
  }

  /// A line just inside an outline.
  static func border(_ outline: RoundedRect, width: CGFloat, color: ResolvedColor) -> RenderNode {
    let colors: [Float] = Array(repeatElement(color.floats, count: 4).joined())
    let line: RenderNode = RenderNode(
      taking: GSK.borderNew(outline.floats, Array(repeating: Float(width), count: 4), colors))
    // GTK 4.8 merges a border with a fill of the same shape just before it, and leaves out the fill under the line.
    return container([line], .whole)
  }

  /// It leaves out what lies under the box itself.
  static func shadow(of box: RoundedRect, color: ResolvedColor, deviation: CGFloat, offset: CGPoint) -> RenderNode {
    let radius: Float = Float(deviation * NodeSupport.shadowRadius)
    return RenderNode(
      taking: GSK.outsetShadowNew(box.floats, color.floats, Float(offset.x), Float(offset.y), 0, radius))
  }

  /// The texture shares the surface's pixels and keeps it alive, so nothing may draw on it afterwards.
  static func texture(_ surface: ImageSurface) -> RenderNode {
    let bytes: Handle = surface.withPixels { pixels in
      GSK.bytesNew(
        pixels.baseAddress, UInt(pixels.count * 4), { Unmanaged<AnyObject>.fromOpaque($0).release() },
        Unmanaged.passRetained(surface).toOpaque())
    }
    defer { GSK.bytesUnref(bytes) }
    let format: Int32 = 1.littleEndian == 1 ? GSK.formatBGRA : GSK.formatARGB
    let texture: Handle = GSK.textureNew(
      Int32(surface.width), Int32(surface.height), format, bytes, UInt(surface.width * 4))
    defer { GLib.objectUnref(texture) }
    let rect: CGRect = CGRect(x: 0, y: 0, width: surface.width, height: surface.height)
    return RenderNode(taking: GSK.textureNodeNew(texture, rect.floats))
  }

  /// A line's runs of glyphs, with the left end of its baseline at the origin. `nil` if it is blank.
  static func glyphs(of line: TextLayout.Line, scale: CGFloat) -> RenderNode? {
    line.withPangoLayout { layout in
      let snapshot: Handle = GSK.snapshotNew()
      GSK.snapshotAppendLayout(snapshot, layout, ResolvedColor(red: 0, green: 0, blue: 0).floats)
      let baseline: CGFloat = Double(GSK.layoutGetBaseline(layout)) / GSK.unitsPerPoint
      return GSK.snapshotFreeToNode(snapshot).map {
        RenderNode(taking: $0).stretched(by: CGAffineTransform(scale, 0, 0, scale, 0, -baseline * scale))
      }
    }
  }

  // MARK: Containers

  /// Separate items, from back to front. There must be some.
  static func stack(_ nodes: [RenderNode]) -> RenderNode { nodes.count == 1 ? nodes[0] : container(nodes, .stack) }

  /// The same picture, which effects treat as a whole.
  var asOneItem: RenderNode { itemCount == 1 ? self : Self.container([self], .whole) }

  private static func container(_ nodes: [RenderNode], _ structure: Structure) -> RenderNode {
    let handle: Handle = GSK.containerNew(nodes.map(\.handle), UInt32(nodes.count))
    let node: RenderNode = RenderNode(taking: handle, children: nodes, structure: structure)
    if let shape: RoundedRect = nodes[0].silhouette, nodes.dropFirst().allSatisfy({ shape.contains($0.bounds) }) {
      node.silhouette = shape
    }
    return node
  }

  // MARK: Moving and clipping

  func moved(by offset: CGPoint) -> RenderNode {
    if offset == .zero { return self }
    if let mover, mover.movement == offset { return mover }
    let node: RenderNode = transformed(by: GSK.transformTranslate(nil, offset.floats)) { $0.moved(by: offset) }
    node.silhouette = silhouette?.moved(by: offset)
    node.movement = offset
    mover = node
    return node
  }

  /// The transform must be upright.
  func stretched(by transform: CGAffineTransform) -> RenderNode {
    let moved: Handle? = GSK.transformTranslate(nil, CGPoint(x: transform.tx, y: transform.ty).floats)
    return transformed(by: GSK.transformScale(moved, Float(transform.a), Float(transform.d))) {
      $0.stretched(by: transform)
    }
  }

  /// Turns or skews the node, or shows a texture in perspective.
  func projected(by m: ProjectionTransform) -> RenderNode {
    guard m.isAffine else { return asOneItem.transformed(by: m.makeHandle()) { $0.projected(by: m) } }
    // Drawn upright into a picture with a clear margin first. Otherwise edges are jagged, or parts show seams.
    // A clip is what makes an older GTK do that, and a colour matrix a newer one.
    let area: CGRect = bounds.outset(by: 1).integral
    let padded: RenderNode = Self.stack([.color(.clear, in: area), self])
    let picture: RenderNode =
      NodeSupport.smoothsEdges
      ? padded.withOpacity(times: 1, plus: 0)
      : RenderNode(taking: GSK.clipNew(padded.handle, area.floats), children: [padded])
    let node: RenderNode = picture.transformed(by: m.makeHandle()) { $0 }
    guard itemCount > 1 else { return node }
    return RenderNode(
      taking: GSK.containerNew([node.handle], 1), children: [self], structure: .wrapper { $0.projected(by: m) })
  }

  /// Takes over the reference to the transform.
  private func transformed(by transform: Handle?, again: @escaping (RenderNode) -> RenderNode) -> RenderNode {
    guard let transform else { return self }
    defer { GSK.transformUnref(transform) }
    return RenderNode(taking: GSK.transformNodeNew(handle, transform), children: [self], structure: .wrapper(again))
  }

  func clipped(to rect: CGRect) -> RenderNode {
    if rect.covers(bounds) { return self }
    let node: RenderNode = RenderNode(
      taking: GSK.clipNew(handle, rect.floats), children: [self], structure: .wrapper { $0.clipped(to: rect) })
    if let silhouette, silhouette.isSharp { node.silhouette = RoundedRect(silhouette.rect.clipped(to: rect)) }
    return node
  }

  func clipped(to outline: RoundedRect) -> RenderNode {
    if outline.isSharp { return clipped(to: outline.rect).asOneItem }
    let node: RenderNode = RenderNode(taking: GSK.roundedClipNew(handle, outline.floats), children: [self])
    if silhouette?.contains(outline.rect) == true { node.silhouette = outline }
    return node
  }

  // MARK: Effects

  func faded(to opacity: Float) -> RenderNode {
    guard NodeSupport.fadesGroups || children.isEmpty else { return withOpacity(times: opacity, plus: 0) }
    return RenderNode(taking: GSK.opacityNew(handle, opacity), children: [self])
  }

  func blurred(deviation: CGFloat) -> RenderNode {
    // The painter does nothing for so little either.
    guard deviation >= 0.5 else { return asOneItem }
    // With a fraction in its radius, GTK 4.8 moves the picture a little.
    let radius: Double = (deviation * NodeSupport.blurRadius).rounded()
    return RenderNode(taking: GSK.blurNew(handle, Float(radius)), children: [self])
  }

  /// The matrix must be one that `fitsNode`.
  func recolored(by matrix: ColorMatrix) -> RenderNode {
    let rows: [SIMD4<Float>] = matrix.rows
    func column(_ index: Int) -> SIMD4<Float> { SIMD4(rows[0][index], rows[1][index], rows[2][index], 0) }
    return mapped(by: [column(0), column(1), column(2), SIMD4(0, 0, 0, unit(Double(rows[3].w)))], adding: column(3))
  }

  /// Keeps only the opacity, and paints that.
  func tinted(_ color: ResolvedColor) -> RenderNode {
    mapped(
      by: [.zero, .zero, .zero, SIMD4(0, 0, 0, color.opacity)], adding: SIMD4(color.red, color.green, color.blue, 0))
  }

  /// Keeps only the colours, and makes them opaque.
  var madeOpaque: RenderNode { withOpacity(times: 0, plus: 1) }

  private func withOpacity(times factor: Float, plus constant: Float) -> RenderNode {
    mapped(
      by: [SIMD4(1, 0, 0, 0), SIMD4(0, 1, 0, 0), SIMD4(0, 0, 1, 0), SIMD4(0, 0, 0, factor)],
      adding: SIMD4(0, 0, 0, constant))
  }

  /// - Parameter matrix: What the old red, green, blue and opacity each add to the new colour.
  private func mapped(by matrix: [SIMD4<Float>], adding offset: SIMD4<Float>) -> RenderNode {
    RenderNode(taking: GSK.colorMatrixNew(handle, matrix, [offset]), children: [self])
  }

  /// Needs `NodeSupport.hasMasks`.
  func masked(by mask: RenderNode) -> RenderNode {
    RenderNode(taking: GSK.maskNew(handle, mask.handle, GSK.maskAlpha), children: [self, mask])
  }

  func blended(onto bottom: RenderNode, mode: Int32) -> RenderNode {
    RenderNode(taking: GSK.blendNew(bottom.handle, handle, mode), children: [bottom, self])
  }
}

extension ProjectionTransform {
  /// A new reference to a `GskTransform`, or `nil` for the identity.
  fileprivate func makeHandle() -> Handle? {
    guard isAffine else {
      let rows: [SIMD4<Double>] = [
        SIMD4(m11, m12, 0, m13), SIMD4(m21, m22, 0, m23), SIMD4(0, 0, m33, 0), SIMD4(m31, m32, 0, m33),
      ]
      return GSK.transformMatrix(nil, rows.map { SIMD4<Float>($0 / Double(m33)) })
    }
    // GSK knows that a transform is flat only if it is made of flat steps.
    let across: CGFloat = hypot(m11, m12)
    let slant: CGFloat = atan((m11 * m21 + m12 * m22) / determinant)
    var steps: Handle? = GSK.transformTranslate(nil, CGPoint(x: m31, y: m32).floats)
    steps = GSK.transformRotate(steps, Float(atan2(m12, m11) * 180 / .pi))
    if abs(slant) > 1e-6 { steps = GSK.transformSkew(steps, Float(slant * 180 / .pi), 0) }
    return GSK.transformScale(steps, Float(across), Float(determinant / across))
  }
}

extension ColorMatrix {
  /// GSK's matrices are linear in the opacity too, so that cannot depend on the colour.
  var fitsNode: Bool { threshold == nil && rows[3] * SIMD4(1, 1, 1, 0) == .zero }
}

extension ResolvedColor {
  var floats: [Float] { [red, green, blue, opacity].map { unit(Double($0)) } }
}

extension CGPoint {
  var floats: [Float] { [Float(x), Float(y)] }
}

extension CGRect {
  var floats: [Float] { [Float(minX), Float(minY), Float(width), Float(height)] }
}

extension RoundedRect {
  fileprivate var floats: [Float] { rect.floats + (0..<4).flatMap { [Float(across[$0]), Float(down[$0])] } }
}
