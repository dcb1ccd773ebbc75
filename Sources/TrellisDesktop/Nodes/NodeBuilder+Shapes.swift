import Foundation
import TrellisCore

extension NodeBuilder {
  /// A path that has been snapped, and a space that starts at its origin.
  struct Outline {
    let path: Path
    let stroke: StrokeStyle?
    let style: FillStyle
    let space: NodeSpace

    /// What GSK can make of the path, among the pixels.
    var roundedRect: RoundedRect? { RoundedRect(path, transform: space.toPixels) }
    /// Holds all that is wanted of it, in whole pixels.
    var area: CGRect {
      (item(in: .color(.clear)).map { space.pixels(of: $0.bounds) } ?? .zero).clipped(to: space.wanted.outset(by: 2))
        .integral
    }

    /// It has no frame, so the painter snaps it no further.
    func item(in paint: Paint) -> DisplayItem? {
      ShapeItem(stroke.map(path.strokedPath) ?? path, paint: paint, style: style, in: nil).map {
        DisplayItem(.shape($0), frame: .zero)
      }
    }
  }

  func outline(of path: Path, stroke: StrokeStyle? = nil, style: FillStyle, frame: CGRect, in space: NodeSpace)
    -> Outline
  {
    let origin: CGPoint = snapped(frame.origin, in: space)
    let inner: NodeSpace = space.starting(at: origin)
    guard space.isSnapped, case .box(var box) = path.form else {
      return Outline(path: path, stroke: stroke, style: style, space: inner)
    }
    let half: CGFloat = (stroke?.lineWidth ?? 0) / 2
    box.rect = inner.points(of: snapped(box.rect.outset(by: half).moved(by: frame.origin), in: space)).outset(by: -half)
    return Outline(path: Path(form: .box(box)), stroke: stroke, style: style, space: inner)
  }

  func node(for shape: ShapeItem, frame: CGRect, in space: NodeSpace) throws(NeedsCairo) -> PlacedNode? {
    var space: NodeSpace = space
    // A canvas's shapes have no frame, and stay exactly where they were put.
    if frame == .zero { space.isSnapped = false }
    let outline: Outline = outline(of: shape.path, stroke: shape.stroke, style: shape.style, frame: frame, in: space)
    switch shape.paint {
    case .color, .treated:
      return node(for: outline, color: shape.paint.flatColor)
    case .gradient(let gradient):
      // Cairo would have to paint the mask, so it may as well paint the whole.
      if outline.roundedRect != nil, NodeSupport.hasMasks || outline.roundedRect?.isFaithful == true,
        let node: PlacedNode = try? clip(node(for: gradient, in: outline.area, of: outline.space), to: outline)
      {
        return node
      }
      return outline.item(in: shape.paint).flatMap { textures.node(for: [$0], in: outline.space) }
    case .material(let veil):
      let frost: PlacedNode? = try clip(frostedBackdrop(in: outline.area, of: space), to: outline)
      return PlacedNode(
        stacking: [frost, node(for: outline, color: veil)].compactMap { $0 }, from: outline.area.origin)?
        .map(\.asOneItem)
    }
  }

  /// Fills whole pixels with a gradient that is placed in a space.
  func node(for gradient: GradientPaint, in area: CGRect, of space: NodeSpace) throws(NeedsCairo) -> PlacedNode? {
    guard !area.isEmpty else { return nil }
    let points: CGRect = space.points(of: area)
    var moved: GradientPaint = gradient
    moved.frame = gradient.frame.moved(by: points.origin.negated)
    let node: RenderNode = try .gradient(moved, in: CGRect(origin: .zero, size: points.size))
    return PlacedNode(
      node.stretched(by: CGAffineTransform(scaleX: space.scale.width, y: space.scale.height)), at: area.origin)
  }

  /// With no masks, a box is cut with circular corners whatever its own are like.
  func clip(_ content: PlacedNode?, to outline: Outline) throws(NeedsCairo) -> PlacedNode? {
    guard let content else { return nil }
    if outline.stroke == nil, let shape: RoundedRect = outline.near?.roundedRect,
      shape.isSharp || (shape.isFaithful && outline.style.isAntialiased) || !NodeSupport.hasMasks
    {
      guard !content.bounds.clipped(to: shape.rect).isEmpty else { return nil }
      return content.map { $0.clipped(to: shape.moved(by: content.offset.negated)) }
    }
    guard NodeSupport.hasMasks else { throw NeedsCairo() }
    return mask(content, with: node(for: outline, color: ResolvedColor(red: 0, green: 0, blue: 0)))
  }

  func mask(_ content: PlacedNode?, with mask: PlacedNode?) -> PlacedNode? {
    guard let content, let mask, !content.bounds.clipped(to: mask.bounds).isEmpty else { return nil }
    return content.map { $0.masked(by: mask.node(from: content.offset)) }
  }

  private func node(for outline: Outline, color: ResolvedColor) -> PlacedNode? {
    guard color.opacity > 0, let outline: Outline = outline.near else { return nil }
    if outline.style.isAntialiased, outline.stroke?.dash.isEmpty != false, let shape = outline.roundedRect {
      if let node: PlacedNode = Self.native(shape, of: outline, color: color) { return node }
      if case .box(let box) = outline.path.form, let node: PlacedNode = sliced(box, of: outline, color: color) {
        return node
      }
    }
    return outline.item(in: .color(color)).flatMap { textures.node(for: [$0], in: outline.space) }
  }

  /// `nil` if GSK has no node that comes out the same.
  private static func native(_ shape: RoundedRect, of outline: Outline, color: ResolvedColor) -> PlacedNode? {
    guard let stroke: StrokeStyle = outline.stroke else {
      if shape.isSharp { return PlacedNode(color, in: shape.rect) }
      return shape.isFaithful && (shape.rect.isWhole || NodeSupport.smoothsEdges) ? PlacedNode(color, in: shape) : nil
    }
    let width: CGFloat = stroke.lineWidth * outline.space.scale.width
    let outer: RoundedRect = shape.outset(by: width / 2)
    let hasPointedCorners: Bool = stroke.lineJoin == .miter && stroke.miterLimit >= 1.5
    guard shape.isFaithful, outer.rect.isWhole, abs(width - width.rounded()) < 0.001,
      outline.space.scale.width == outline.space.scale.height, hasPointedCorners || shape.across.min() > 0,
      2 * width < min(outer.rect.width, outer.rect.height)
    else { return nil }
    let offset: CGPoint = outer.rect.origin.floored
    return PlacedNode(.border(outer.moved(by: offset.negated), width: width, color: color), at: offset)
  }

  /// Cairo paints the corners of a box, once for every size, and rectangles join them. `nil` if it is all corners.
  private func sliced(_ box: RoundedBox, of outline: Outline, color: ResolvedColor) -> PlacedNode? {
    let space: NodeSpace = outline.space
    let half: CGFloat = (outline.stroke?.lineWidth ?? 0) / 2
    let outer: CGRect = space.pixels(of: box.rect.outset(by: half))
    let corner: CGSize = outline.cornerSize
    // What is cut out of the middle, in whole pixels.
    let cut: CGRect = CGRect(
      origin: CGPoint(x: outer.minX + corner.width, y: outer.minY + corner.height).floored,
      size: CGSize(
        width: max(0, (outer.width - 2 * corner.width).rounded(.down)),
        height: max(0, (outer.height - 2 * corner.height).rounded(.down))))
    guard cut.width + cut.height > 0, min(box.rect.width, box.rect.height) > 2 * half else { return nil }
    var solid: ResolvedColor = color
    solid.opacity = 1
    var small: RoundedBox = box
    small.rect.size.width = ((box.rect.width - cut.width / space.scale.width) * 4096).rounded() / 4096
    small.rect.size.height = ((box.rect.height - cut.height / space.scale.height) * 4096).rounded() / 4096
    var whole: NodeSpace = space
    whole.wanted = outer.outset(by: 2)
    let shrunk: Outline = Outline(
      path: Path(form: .box(small)), stroke: outline.stroke, style: outline.style, space: whole)
    guard corner.width * corner.height < 1e6,
      let corners: PlacedNode = shrunk.item(in: .color(solid)).flatMap({ textures.node(for: [$0], in: whole) })
    else { return nil }

    let all: CGRect = outer.outset(by: 1).integral
    let columns: [CGFloat] = [all.minX, cut.minX, cut.maxX, max(cut.maxX, all.maxX)]
    let rows: [CGFloat] = [all.minY, cut.minY, cut.maxY, max(cut.maxY, all.maxY)]
    let inner: CGRect = space.pixels(of: box.rect.outset(by: -half))
    let sides: [CGRect] = outline.stroke == nil ? [outer] : outer.parts(around: inner)
    var cells: [PlacedNode?] = []
    // When the box is stretched or turned, this hides the seams between its parts.
    if outline.stroke == nil, NodeSupport.smoothsEdges, let shape: RoundedRect = outline.roundedRect {
      cells.append(PlacedNode(solid, in: shape.outset(by: -1 - max(corner.width, corner.height) / 40)))
    }
    for row: Int in 0..<3 {
      for column: Int in 0..<3 {
        let cell: CGRect = CGRect(
          x: columns[column], y: rows[row], width: columns[column + 1] - columns[column],
          height: rows[row + 1] - rows[row])
        if row == 1 || column == 1 {
          cells += sides.map { PlacedNode(solid, in: $0.clipped(to: cell)) }
        } else {
          let shift: CGPoint = CGPoint(x: column == 0 ? 0 : cut.width, y: row == 0 ? 0 : cut.height)
          cells.append(corners.moved(by: shift).clipped(to: cell))
        }
      }
    }
    let node: PlacedNode? = PlacedNode(stacking: cells.compactMap { $0 }, from: outer.origin)?.map(\.asOneItem)
    guard color.opacity == 1 else { return node?.map { $0.faded(to: color.opacity) } }
    if let node, outline.stroke == nil { node.node.silhouette = outline.roundedRect?.moved(by: node.offset.negated) }
    return node
  }
}

extension NodeBuilder.Outline {
  /// In pixels, from the outer edge. Beyond it a box's sides are straight, with some to spare.
  fileprivate var cornerSize: CGSize {
    guard case .box(let box) = path.form else { return .zero }
    let radius: CGFloat = box.radii.max() * box.reach
    let width: CGFloat = stroke?.lineWidth ?? 0
    return CGSize(
      width: (radius + width) * space.scale.width + 2, height: (radius * box.aspect + width) * space.scale.height + 2)
  }

  /// The same wherever it is wanted, but with a long box cut short. `nil` if none of it is wanted.
  fileprivate var near: Self? {
    guard case .box(var box) = path.form, stroke?.dash.isEmpty != false else { return self }
    let margin: CGFloat = 2 * max(cornerSize.width, cornerSize.height) + 2
    let limit: CGRect = space.points(of: space.wanted.outset(by: margin).integral)
    if limit.covers(box.rect) { return self }
    guard limit.touches(box.rect) else { return nil }
    box.rect = box.rect.clipped(to: limit)
    return Self(path: Path(form: .box(box)), stroke: stroke, style: style, space: space)
  }
}

extension CGRect {
  /// The four sides of a frame with a hole in it.
  fileprivate func parts(around hole: CGRect) -> [CGRect] {
    [
      CGRect(x: minX, y: minY, width: width, height: hole.minY - minY),
      CGRect(x: minX, y: hole.maxY, width: width, height: maxY - hole.maxY),
      CGRect(x: minX, y: hole.minY, width: hole.minX - minX, height: hole.height),
      CGRect(x: hole.maxX, y: hole.minY, width: maxX - hole.maxX, height: hole.height),
    ]
  }
}
