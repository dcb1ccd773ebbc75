import Foundation
import TrellisCanvas
import TrellisCore

/// One of GSK's immutable render nodes, of which it owns a reference, and what it stands for in a display list.
@MainActor
final class RenderNode {
  enum Structure {
    /// Effects treat it as a whole.
    case whole
    /// Its children are separate items, from back to front.
    case stack
    /// It moves or clips each item of its one child, and the function does the same to another node.
    case wrapper((RenderNode) -> RenderNode)
  }

  nonisolated(unsafe) let handle: Handle
  let bounds: CGRect
  /// Holding them keeps their textures in the cache.
  let children: [RenderNode]
  let structure: Structure
  /// How many display items it draws.
  var itemCount: Int = 1
  /// How many times over it draws what is behind it, for materials and blend modes that lie on each other.
  var backdropDepth: Int
  /// A shape that it covers with opaque colour, and draws nothing outside.
  var silhouette: RoundedRect? = nil
  /// The last node that moved this one. A container that is built again can often use it again.
  weak var mover: RenderNode? = nil
  /// If this is such a node, how far it moves its child.
  var movement: CGPoint = .zero

  /// Empty if the node is one layer by itself.
  private lazy var split: [RenderNode] = makeLayers()

  init(taking handle: Handle, children: [RenderNode] = [], structure: Structure = .whole) {
    self.handle = handle
    self.children = children
    self.structure = structure
    var rect: SIMD4<Float> = .zero
    GSK.nodeGetBounds(handle, &rect)
    bounds = CGRect(x: Double(rect.x), y: Double(rect.y), width: Double(rect.z), height: Double(rect.w))
    backdropDepth = children.reduce(0) { max($0, $1.backdropDepth) }
    if case .whole = structure { return }
    itemCount = children.reduce(0) { $0 + $1.itemCount }
  }

  deinit {
    GSK.nodeUnref(handle)
  }

  /// The same picture as a few nodes, from back to front, in each of which no two items overlap.
  ///
  /// SwiftUI fades each item separately, and GSK a node as a whole. For a layer, the two are the same.
  var layers: [RenderNode] { itemCount == 1 || split.isEmpty ? [self] : split }

  private func makeLayers() -> [RenderNode] {
    switch structure {
    case .whole:
      return []
    case .wrapper(let wrap):
      let inner: [RenderNode] = children[0].layers
      return inner.count > 1 ? inner.map(wrap) : []
    case .stack:
      var levels: [[RenderNode]] = []
      for layer: RenderNode in children.flatMap(\.layers) {
        let covered: Int? = levels.lastIndex { $0.contains { $0.bounds.touches(layer.bounds) } }
        let level: Int = covered.map { $0 + 1 } ?? 0
        if level == levels.count { levels.append([]) }
        levels[level].append(layer)
      }
      return levels.count > 1 ? levels.map(RenderNode.stack) : []
    }
  }
}
