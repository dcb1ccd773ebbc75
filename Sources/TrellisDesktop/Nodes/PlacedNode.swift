import Foundation
import TrellisCore

/// A node and where it goes, in whole pixels.
///
/// The place is kept out of the node so that the node can be used again elsewhere. It also keeps the node's own numbers
/// small: GSK's floats could not count the pixels of a long list.
@MainActor
struct PlacedNode {
  /// How far a node may be from its container's origin before that origin is moved nearer.
  private static let range: CGFloat = 8192

  let node: RenderNode
  let offset: CGPoint

  init(_ node: RenderNode, at offset: CGPoint) {
    self.node = node
    self.offset = offset
  }

  /// Separate items, from back to front. `nil` if there are none.
  ///
  /// - Parameter origin: A point that moves with them. GTK redraws less if what stays put keeps its coordinates.
  init?(stacking nodes: [PlacedNode], from origin: CGPoint) {
    guard let first: PlacedNode = nodes.first else { return nil }
    guard nodes.count > 1 else {
      self = first
      return
    }
    let start: CGPoint = origin.floored
    let steps: CGPoint = start.vector(to: first.offset).scaled(by: 1 / Self.range)
    let anchor: CGPoint = start.moved(by: CGPoint(x: steps.x.rounded(), y: steps.y.rounded()).scaled(by: Self.range))
    self.init(.stack(nodes.map { $0.node(from: anchor) }), at: anchor)
  }

  /// One colour over a rectangle. Not every renderer smooths its edges, so partly covered pixels get nodes of their own.
  init?(_ color: ResolvedColor, in rect: CGRect) {
    guard color.opacity > 0, rect.width > 0, rect.height > 0 else { return nil }
    let offset: CGPoint = rect.origin.floored
    let local: CGRect = rect.moved(by: offset.negated)
    let cells: [RenderNode] = Self.bands(local.minY, local.maxY).flatMap { row in
      Self.bands(local.minX, local.maxX).map { column in
        .color(
          color.opacity(row.coverage * column.coverage),
          in: CGRect(x: column.start, y: row.start, width: column.length, height: row.length))
      }
    }
    guard !cells.isEmpty else { return nil }
    self.init(RenderNode.stack(cells).asOneItem, at: offset)
  }

  init?(_ color: ResolvedColor, in shape: RoundedRect) {
    guard shape.rect.size.width > 0, shape.rect.size.height > 0,
      let fill = PlacedNode(color, in: shape.rect.outset(by: -0.001).integral)
    else { return nil }
    self = fill.map { $0.clipped(to: shape.moved(by: fill.offset.negated)) }
  }

  /// Cuts a stretch into runs of pixels that it covers equally.
  private static func bands(_ low: CGFloat, _ high: CGFloat) -> [(start: CGFloat, length: CGFloat, coverage: Float)] {
    let hair: CGFloat = 0.001
    let cuts: [CGFloat] = [
      (low + hair).rounded(.down), (low - hair).rounded(.up), (high + hair).rounded(.down), (high - hair).rounded(.up),
    ].sorted()
    return zip(cuts, cuts.dropFirst()).filter { $0 < $1 }.map { start, end in
      let coverage: CGFloat = (min(high, end) - max(low, start)) / (end - start)
      return (start, end - start, coverage > 1 - 2 * hair ? 1 : Float(coverage))
    }
  }

  var bounds: CGRect { node.bounds.moved(by: offset) }

  /// The node in coordinates that start at a point.
  func node(from origin: CGPoint) -> RenderNode { node.moved(by: origin.vector(to: offset)) }

  func moved(by distance: CGPoint) -> PlacedNode { PlacedNode(node, at: offset.moved(by: distance)) }

  func map(_ change: (RenderNode) -> RenderNode) -> PlacedNode { PlacedNode(change(node), at: offset) }

  /// Applies a change of colours to each item separately.
  func mapItems(_ change: (RenderNode) -> RenderNode) -> PlacedNode {
    map { node in
      .stack(
        node.layers.map { layer in
          let changed: RenderNode = change(layer)
          changed.itemCount = layer.itemCount
          return changed
        })
    }
  }

  func clipped(to rect: CGRect) -> PlacedNode? {
    guard !bounds.clipped(to: rect).isEmpty else { return nil }
    // Only as much of the rectangle as matters, since the rest may be far away.
    let near: CGRect = rect.moved(by: offset.negated).clipped(to: node.bounds.outset(by: Self.range).integral)
    return map { $0.clipped(to: near) }
  }

  /// Applies a transform of the coordinates that the node is placed in. `nil` if a part ends up behind the viewer.
  func transformed(by transform: ProjectionTransform) -> PlacedNode? {
    guard bounds.outset(by: 2).corners.allSatisfy({ transform.project($0) != nil }) else { return nil }
    let origin: CGPoint = bounds.origin.floored
    let anchor: CGPoint = origin.applying(transform).floored
    let local: ProjectionTransform = ProjectionTransform(CGAffineTransform(translationX: origin.x, y: origin.y))
      .concatenating(transform)
      .concatenating(ProjectionTransform(CGAffineTransform(translationX: -anchor.x, y: -anchor.y)))
    if let affine: CGAffineTransform = local.affine, affine.isUpright {
      return PlacedNode(node(from: origin).stretched(by: affine), at: anchor)
    }
    return PlacedNode(node(from: origin).projected(by: local), at: anchor)
  }
}

extension CGAffineTransform {
  /// Whether it only moves and stretches, and does not mirror.
  var isUpright: Bool { a > 0 && d > 0 && abs(b) + abs(c) < 1e-9 }
}
