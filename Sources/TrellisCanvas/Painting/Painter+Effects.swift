import Foundation
import TrellisCore

extension Painter {
  /// How many of the surface's units there are to one of the current ones.
  var magnification: CGFloat { abs(context.transform.determinant).squareRoot() }
  /// How many pixels a picture should have to one of the current units.
  var density: CGFloat { magnification / pixelUnit }
  /// The side of a layer's pixel. A document has none of its own, so it gets those of a high-density screen.
  private var pixelUnit: CGFloat { context.drawsPixels ? 1 : 0.5 }

  func paint(_ group: ItemGroup, at frame: CGRect, in area: CGRect) {
    func content() -> CairoPattern {
      context.limit(to: group.bounds)
      return context.group { paint(group.items, in: area) }
    }
    switch group.effect {
    case .opacity(let opacity):
      if let faded = recolored(group.items, by: { $0.opacity(opacity) }) { return paint(faded, in: area) }
      context.setSource(content())
      context.paint(opacity: opacity)
    case .colors(let matrix):
      if let changed = recolored(group.items, by: matrix.apply) { return paint(changed, in: area) }
      guard let layer: Layer = layer(of: group.items, reach: 0, unit: pixelUnit) else { return }
      layer.surface.apply(matrix)
      layer.becomeSource(of: context)
      context.paint()
    case .composite:
      context.setSource(content())
      context.paint()
    case .blend(let mode):
      context.setSource(content())
      context.setBlendMode(mode)
      context.paint()
    case .recolor(let paint):
      let outline: CairoPattern = content()
      setSource(paint, from: snapped(frame).origin, within: group.bounds)
      context.paint(through: outline)
    case .mask:
      context.setSource(content())
      context.paint(through: context.group { paint(group.mask, in: area) })
    case .clip(let path, let style):
      context.clipped(to: snapped(path, in: frame), style: style) { paint(group.items, in: area) }
    case .shadow(let color, let radius, let offset):
      context.withSavedState { paintShadow(of: group.items, color: color, radius: radius, offset: offset) }
      paint(group.items, in: area)
    case .blur(let radius, let isOpaque):
      paintBlurred(group.items, radius: radius, within: isOpaque ? snapped(frame) : nil)
    case .transform(let transform):
      let placed: ProjectionTransform = transform.about(frame.origin)
      guard let affine: CGAffineTransform = placed.affine else { return paintInPerspective(group, transform: placed) }
      if context.concatenate(affine) { Painter(context: context, scale: nil).paintVisible(group.items) }
    }
  }

  /// A wide blur loses nothing by being done on large pixels. A power of two keeps the arithmetic exact.
  func blurUnit(forRadius radius: CGFloat) -> CGFloat {
    pixelUnit * max(1, (radius * density / 3).binade)
  }

  /// Draws those parts of the items that lie within `reach` of what is being painted.
  private func layer(of items: [DisplayItem], reach: CGFloat, unit: CGFloat) -> Layer? {
    let margin: CGFloat = reach * magnification + 2 * unit
    let whole: CGRect = items.bounds.applying(context.transform).outset(by: margin)
    let area: CGRect = whole.clipped(to: context.deviceClipBounds.outset(by: margin))
    guard let layer = Layer(covering: area, unit: unit, of: context) else { return nil }
    on(layer, scale: unit == pixelUnit ? scale : nil).paintVisible(items)
    return layer
  }

  private func blurredLayer(of items: [DisplayItem], radius: CGFloat) -> Layer? {
    let layer: Layer? = layer(of: items, reach: 3 * radius + 1, unit: blurUnit(forRadius: radius))
    if let layer { layer.surface.blur(deviation: radius * magnification / layer.unit, repeatsEdges: false) }
    return layer
  }

  func paintShadow(of items: [DisplayItem], color: ResolvedColor, radius: CGFloat, offset: CGPoint) {
    guard context.concatenate(CGAffineTransform(translationX: offset.x, y: offset.y)),
      let layer: Layer = Painter(context: context, scale: nil).blurredLayer(of: items, radius: radius)
    else { return }
    // Coloured while it is small, since laying it down is most of the work.
    Cairo.setOperator(layer.context.handle, Cairo.operatorIn)
    layer.context.setSource(color)
    layer.context.paint()
    layer.becomeSource(of: context)
    context.paint()
  }

  private func paintBlurred(_ items: [DisplayItem], radius: CGFloat, within frame: CGRect?) {
    guard let frame else {
      guard let layer: Layer = blurredLayer(of: items, radius: radius) else { return }
      layer.becomeSource(of: context)
      return context.paint()
    }
    // Only the large pixels that are wholly inside, so that the edges which are repeated are solid.
    let unit: CGFloat = blurUnit(forRadius: radius)
    let shown: CGRect = context.deviceClipBounds.outset(by: Effect.reach(ofRadius: radius) * magnification + 2 * unit)
    let inside: CGRect = frame.applying(context.transform).outset(by: unit == pixelUnit ? 0 : -unit)
    guard let layer = Layer(covering: inside.clipped(to: shown), unit: unit, of: context) else { return }
    on(layer, scale: nil).paintVisible(items)
    layer.surface.blur(deviation: radius * magnification / unit, repeatsEdges: true)
    layer.becomeSource(of: context, extend: Cairo.extendPad)
    context.paint(Path(frame), within: frame)
  }

  private func paintInPerspective(_ group: ItemGroup, transform: ProjectionTransform) {
    let toDevice: CGAffineTransform = context.transform
    let area: CGRect = group.bounds.applying(toDevice).outset(by: 1).clipped(to: context.deviceClipBounds)
    guard let target = Layer(covering: area, unit: pixelUnit, of: context) else { return }
    let toPixels: ProjectionTransform = ProjectionTransform(target.context.transform)
    let backwards: ProjectionTransform = toPixels.inverted().concatenating(transform.inverted()).concatenating(toPixels)
    // A material depends on how much of it is drawn, so that must not depend on what is being repainted.
    let needed: CGRect? =
      group.items.frostedAreas.isEmpty ? backwards.bounds(of: target.frame).outset(by: 2).scaled(by: pixelUnit) : nil
    let flat: CGRect = group.items.bounds.applying(toDevice).outset(by: 1).clipped(to: needed)
    guard let source = Layer(covering: flat, unit: pixelUnit, of: context) else { return }
    on(source, scale: scale).paintVisible(group.items)
    target.surface.warp(
      from: source.surface, by: backwards, origin: target.frame.origin, sourceOrigin: source.frame.origin)
    target.becomeSource(of: context)
    context.paint()
  }

  /// A single item in other colours, if that gives the same picture as changing its pixels. It is quicker, and in
  /// a document it stays sharp.
  private func recolored(_ items: [DisplayItem], by change: (ResolvedColor) -> ResolvedColor) -> [DisplayItem]? {
    guard items.count == 1, var item: DisplayItem = items.first else { return nil }
    switch item.content {
    case .fill(let color):
      item.content = .fill(change(color))
    case .rule(let axis, let color):
      item.content = .rule(axis, change(color))
    case .shape(var shape):
      shape.paint = shape.paint.mapColors(change)
      item.content = .shape(shape)
    case .group(var group):
      switch group.effect {
      case .blend: break
      case .transform(let transform) where transform.isAffine: break
      // These may gain an item, and the one that they have would then be rounded differently though it is not damaged.
      case .clip where !context.drawsPixels, .mask where !context.drawsPixels: break
      default: return nil
      }
      guard let items = recolored(group.items, by: change) else { return nil }
      group.items = items
      item.content = .group(group)
    case .text, .highlight, .image, .symbol, .drawing:
      return nil
    }
    return [item]
  }
}
