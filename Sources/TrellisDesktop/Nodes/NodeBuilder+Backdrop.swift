import Foundation
import TrellisCore

/// What has been drawn so far, for materials and blend modes. GSK cannot read it back, so they draw it again.
@MainActor
struct Backdrop {
  /// True for the window, and false inside a group that starts out clear.
  let isOpaque: Bool
  /// From back to front.
  var nodes: [PlacedNode] = []
  /// Whether the list that is being built has looked at it.
  var isRead: Bool = false
  /// Where something was left out, because only Cairo can combine it with the backdrop. In whole pixels.
  var unpainted: [CGRect] = []
}

extension NodeBuilder {
  /// Nodes that were built on a clear backdrop.
  struct Group {
    let node: PlacedNode?
    let backdrop: Backdrop

    /// The nodes, if nothing is missing from them.
    func complete() throws(NeedsCairo) -> PlacedNode? {
      guard backdrop.unpainted.isEmpty else { throw NeedsCairo() }
      return node
    }
  }

  /// As the painter's.
  private static let frostRadius: CGFloat = 18
  /// Each material or blend mode that lies on another doubles GSK's work there.
  private static let depthLimit: Int = 3
  /// Past this many patches, it is cheaper to paint one that covers them all.
  private static let patchLimit: Int = 16

  func isolated(in space: NodeSpace, _ content: Build) -> Group {
    let outer: Backdrop = exchange(&backdrop, with: Backdrop(isOpaque: false))
    let node: PlacedNode? = content(space)
    return Group(node: node, backdrop: exchange(&backdrop, with: outer))
  }

  /// What a material shows in an area, under its veil.
  func frostedBackdrop(in area: CGRect, of space: NodeSpace) throws(NeedsCairo) -> PlacedNode? {
    let shown: CGRect = area.clipped(to: space.clip).integral
    guard let behind: PlacedNode = try backdrop(in: backdrop.isOpaque ? shown : area) else { return nil }
    guard backdrop.isOpaque else { throw NeedsCairo() }
    // The blur fades towards the edges, where it has less to mix. Made opaque again, it is the mean of what it had.
    let deviation: CGFloat = try space.deviation(of: Self.frostRadius)
    let frost: PlacedNode = behind.map { $0.blurred(deviation: deviation).clipped(to: $0.bounds).madeOpaque }
    frost.node.backdropDepth += 1
    return frost
  }

  /// The backdrop must be opaque, since the result is laid over it.
  func blend(_ content: PlacedNode?, mode: Int32, in space: NodeSpace) throws(NeedsCairo) -> PlacedNode? {
    guard let content else { return nil }
    let area: CGRect = content.bounds.clipped(to: space.clip).integral
    guard let behind: PlacedNode = try backdrop(in: area), let top: PlacedNode = content.clipped(to: area) else {
      return nil
    }
    let blended: PlacedNode = top.map { $0.blended(onto: behind.node(from: top.offset), mode: mode) }
    blended.node.backdropDepth += 1
    return blended
  }

  private func backdrop(in area: CGRect) throws(NeedsCairo) -> PlacedNode? {
    backdrop.isRead = true
    let nodes: [PlacedNode] = backdrop.nodes.filter { $0.bounds.touches(area) }
    for placed: PlacedNode in nodes where placed.node.backdropDepth >= Self.depthLimit {
      guard placed.node.backdropDepth(in: area.moved(by: placed.offset.negated)) < Self.depthLimit else {
        throw NeedsCairo()
      }
    }
    return PlacedNode(stacking: nodes, from: area.origin)?.clipped(to: area)
  }

  /// Has Cairo paint all of the frame in the areas that nodes have left unfinished.
  func patches(for frame: Frame, in space: NodeSpace) -> PlacedNode? {
    var areas: [CGRect] = backdrop.unpainted.filter { !$0.isEmpty }
    guard let first: CGRect = areas.first else { return nil }
    if areas.count > Self.patchLimit { areas = [areas.reduce(first) { $0.union($1) }] }
    let background: DisplayItem = DisplayItem(.fill(frame.background), frame: space.points(of: space.clip))
    let items: [DisplayItem] = [background] + frame.items
    return stack(areas, in: space) { area in
      textures.node(
        for: items, in: space,
        area: items.areaWithWholeMaterials(around: area, transform: space.toPixels, limit: space.clip))
    }
  }
}

extension RenderNode {
  /// The depth of those of its parts that touch an area.
  fileprivate func backdropDepth(in area: CGRect) -> Int {
    guard backdropDepth > 0, bounds.touches(area) else { return 0 }
    if movement != .zero { return children[0].backdropDepth(in: area.moved(by: movement.negated)) }
    guard case .stack = structure else { return backdropDepth }
    return children.reduce(0) { max($0, $1.backdropDepth(in: area)) }
  }
}

extension DisplayItem {
  /// Whether the painter combines it with what is behind it, other than by laying it on top.
  var readsBackdrop: Bool {
    switch content {
    case .shape(let shape):
      if case .material = shape.paint { true } else { false }
    case .drawing(let drawing):
      drawing.items.contains(where: \.readsBackdrop)
    case .group(let group):
      switch group.effect {
      case .blend: true
      case .clip, .shadow: group.items.contains(where: \.readsBackdrop)
      case .transform(let transform): transform.isAffine && group.items.contains(where: \.readsBackdrop)
      case .opacity, .colors: group.recoloredBackdropReader != nil
      case .recolor, .blur, .mask, .composite: false
      }
    case .fill, .rule, .text, .highlight, .image, .symbol:
      false
    }
  }

  /// The item in other colours, if it is one shape that is at most blended or transformed.
  fileprivate func recolored(by change: (ResolvedColor) -> ResolvedColor) -> DisplayItem? {
    var item: DisplayItem = self
    switch content {
    case .fill(let color), .rule(_, let color):
      item.content = .fill(change(color))
    case .shape(var shape):
      shape.paint = shape.paint.mapColors(change)
      item.content = .shape(shape)
    case .group(var group):
      switch group.effect {
      case .blend: break
      case .transform(let transform) where transform.isAffine: break
      default: return nil
      }
      guard group.items.count == 1, let inner: DisplayItem = group.items[0].recolored(by: change) else { return nil }
      group.items = [inner]
      item.content = .group(group)
    case .text, .highlight, .image, .symbol, .drawing:
      return nil
    }
    return item
  }
}

extension ItemGroup {
  /// A change of colours hides the backdrop from its content, unless that is one shape. Then the painter changes the
  /// shape's own colours instead, and this is the result.
  var recoloredBackdropReader: [DisplayItem]? {
    guard items.count == 1 else { return nil }
    let changed: DisplayItem? =
      switch effect {
      case .opacity(let opacity): items[0].recolored { $0.opacity(opacity) }
      case .colors(let matrix): items[0].recolored(by: matrix.apply)
      default: nil
      }
    return changed.flatMap { $0.readsBackdrop ? [$0] : nil }
  }
}
