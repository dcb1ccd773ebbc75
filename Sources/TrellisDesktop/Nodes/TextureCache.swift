import Foundation
import TrellisCanvas
import TrellisCore

/// What Cairo has painted, and lines of glyphs, found by their content. Each is kept for as long as a tree shows it.
@MainActor
struct TextureCache {
  private struct Key: Hashable {
    let items: [DisplayItem]
    let transform: CGAffineTransform
    let isSnapped: Bool
    /// In pixels. Empty for glyphs.
    let area: CGRect
    /// Zero unless there is a picture among the items.
    let version: Int

    func hash(into hasher: inout Hasher) {
      for value: CGFloat in [area.minX, area.minY, area.width, area.height, transform.tx, transform.ty] {
        hasher.combine(value)
      }
      hasher.combine(version)
      items.last?.hashRoughly(into: &hasher)
    }
  }

  /// In pixels. What is larger is painted in tiles, and only those that are wanted.
  private static let largestSide: CGFloat = 2048
  private static let tileSide: CGFloat = 512
  /// In pixels. GSK keeps glyphs in an atlas, which larger ones would fill.
  private static let largestGlyph: CGFloat = 128

  private var nodes: WeakCache<Key, RenderNode> = WeakCache()

  var count: Int { nodes.count }

  mutating func prune() { nodes.prune() }

  /// A line of text, with the left end of its baseline at the space's origin.
  mutating func node(for line: TextLayout.Line, overhang: Float, in space: NodeSpace) -> PlacedNode? {
    var line: TextLayout.Line = line
    line.frame.origin = .zero
    let layout: TextLayout = TextLayout(lines: [line], size: line.frame.size, overhang: overhang)
    let item: DisplayItem = DisplayItem(.text(layout), frame: line.frame.offsetBy(dx: 0, dy: -line.baseline))
    let scale: CGFloat = space.scale.width
    guard NodeSupport.hasGlyphs, scale == space.scale.height,
      line.runs.allSatisfy({ !$0.isUnderlined && !$0.isStruckThrough && $0.font.size * scale <= Self.largestGlyph })
    else { return node(for: [item], in: space) }
    let key: Key = Key(
      items: [item], transform: CGAffineTransform(scaleX: scale, y: scale), isSnapped: true, area: .zero, version: 0)
    return node(for: key) { .glyphs(of: line, scale: scale) }.map { PlacedNode($0, at: space.pixel(at: .zero)) }
  }

  /// Paints items on a clear backdrop.
  ///
  /// - Parameter area: The pixels to paint, if not all that the items cover.
  mutating func node(for items: [DisplayItem], in space: NodeSpace, area: CGRect? = nil) -> PlacedNode? {
    // From the nearest pixel, so that the same thing elsewhere has the same key.
    let offset: CGPoint = space.pixel(at: .zero).floored
    let local: NodeSpace = space.starting(at: offset.vector(to: space.pixel(at: .zero)))
    let whole: CGRect = area?.moved(by: offset.negated) ?? local.pixels(of: items.bounds).outset(by: 1).integral
    let wanted: CGRect = space.wanted.outset(by: 2).moved(by: offset.negated).clipped(to: whole)
    guard whole.isFinite, !wanted.isEmpty else { return nil }
    guard max(whole.width, whole.height) > Self.largestSide else {
      return texture(of: items, in: local, area: whole).map { PlacedNode($0.node, at: $0.offset.moved(by: offset)) }
    }
    let side: CGFloat = Self.tileSide
    let grid: CGRect = wanted.applying(CGAffineTransform(scaleX: 1 / side, y: 1 / side)).integral
    var tiles: [PlacedNode] = []
    for row: CGFloat in stride(from: grid.minY, to: grid.maxY, by: 1) {
      for column: CGFloat in stride(from: grid.minX, to: grid.maxX, by: 1) {
        let tile: CGRect = CGRect(x: column * side, y: row * side, width: side, height: side).clipped(to: whole)
        let painted: CGRect = items.areaWithWholeMaterials(
          around: tile, transform: local.toPixels, limit: wanted.integral.union(tile))
        if let node = texture(of: items, in: local, area: painted)?.clipped(to: tile) { tiles.append(node) }
      }
    }
    return PlacedNode(stacking: tiles, from: .zero)?.moved(by: offset).map(\.asOneItem)
  }

  private mutating func texture(of items: [DisplayItem], in space: NodeSpace, area: CGRect) -> PlacedNode? {
    let reach: CGRect = space.points(of: area.outset(by: 2))
    let shown: [DisplayItem] = items.filter { $0.bounds.clipped(to: $0.clip).touches(reach) }
    guard !shown.isEmpty, !area.isEmpty else { return nil }
    let key: Key = Key(
      items: shown, transform: space.toPixels, isSnapped: space.isSnapped, area: area,
      version: shown.contains(where: \.hasPicture) ? space.version : 0)
    // Only a group or a whole frame is left for the painter to put on the grid.
    let isPlaced: Bool = space.isInDrawing || shown.allSatisfy { if case .shape = $0.content { true } else { false } }
    let node: RenderNode? = node(for: key) {
      (isPlaced ? [DisplayItem(.drawing(Drawing(shown)), frame: .zero)] : shown).image(
        of: area, transform: key.transform, snappingAt: space.isSnapped ? space.scale.width : nil
      )
      .map(RenderNode.texture)
    }
    return node.map { PlacedNode($0, at: area.origin) }
  }

  private mutating func node(for key: Key, make: () -> RenderNode?) -> RenderNode? {
    if let known: RenderNode = nodes[key] { return known }
    let node: RenderNode? = make()
    nodes[key] = node
    return node
  }
}

extension DisplayItem {
  fileprivate var hasPicture: Bool {
    switch content {
    case .image: true
    case .drawing(let drawing): drawing.items.contains(where: \.hasPicture)
    case .group(let group): (group.items + group.mask).contains(where: \.hasPicture)
    case .fill, .rule, .text, .highlight, .shape, .symbol: false
    }
  }

  /// Enough to tell most items of one size apart.
  fileprivate func hashRoughly(into hasher: inout Hasher) {
    hasher.combine(version)
    switch content {
    case .text(let layout): hasher.combine(layout.lines.first?.runs)
    case .symbol(let symbol): hasher.combine(symbol)
    case .shape(let shape): hasher.combine(shape.paint.flatColor)
    case .drawing(let drawing): drawing.items.last?.hashRoughly(into: &hasher)
    case .group(let group): group.items.last?.hashRoughly(into: &hasher)
    case .fill, .rule, .highlight, .image: break
    }
  }
}
