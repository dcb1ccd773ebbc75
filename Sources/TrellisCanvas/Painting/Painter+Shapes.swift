import Foundation
import TrellisCore

extension Painter {
  /// How much a material blurs what is behind it.
  private static let frostRadius: CGFloat = 18

  func paint(_ shape: ShapeItem, in frame: CGRect) {
    // A canvas's shapes have no frame, and stay exactly where they were put.
    let painter: Painter = frame == .zero ? Painter(context: context, scale: nil) : self
    let path: Path = painter.snapped(shape.path, in: frame, lineWidth: shape.stroke?.lineWidth ?? 0)
    var bounds: CGRect = shape.bounds.moved(by: painter.snapped(frame).origin)
    // Tiles are counted from the bounds, so those must snap just as the path does.
    if case .box = path.form, painter.scale != nil { bounds = shape.along(path)?.bounds ?? bounds }
    func trace() { context.paint(path, stroke: shape.stroke, style: shape.style, within: bounds) }
    if case .material = shape.paint, setSourceToBackdrop(within: bounds) { trace() }
    setSource(shape.paint, from: painter.snapped(frame).origin, within: bounds)
    trace()
  }

  func paint(_ image: ImageItem, in frame: CGRect) {
    guard let picture = image.image as? CairoPicture ?? Bitmap(image), frame.width > 0, frame.height > 0 else { return }
    let filters: [Image.Interpolation: Int32] = [
      .none: Cairo.filterNearest, .low: Cairo.filterBilinear, .high: Cairo.filterBest,
    ]
    let filter: Int32 = filters[image.interpolation] ?? Cairo.filterGood
    var tile: ImageSurface? = nil
    if image.isTiled {
      let size: CGSize = image.size.applying(CGAffineTransform(scaleX: density, y: density))
      tile = picture.surface(
        width: Int(min(4096, size.width + 0.5)), height: Int(min(4096, size.height + 0.5)), filter: filter)
    }
    func lay(in target: CairoContext) {
      guard let tile, tile.width > 0, tile.height > 0 else {
        return picture.paint(over: frame, filter: filter, in: target)
      }
      target.setSource(
        tile, stretchedOver: CGRect(origin: frame.origin, size: image.size), filter: filter, extend: Cairo.extendRepeat)
      target.paint()
    }
    guard context.drawsPixels else { return context.clipped(to: Path(frame)) { lay(in: context) } }
    context.setSource(within: frame, paint: lay)
    context.paint(Path(frame), style: FillStyle(antialiased: image.isAntialiased), within: frame)
  }

  func paint(_ symbol: SymbolItem, in frame: CGRect) {
    let size: CGSize = frame.size.applying(CGAffineTransform(scaleX: density, y: density))
    guard context.drawsPixels, let stamp: ImageSurface = SymbolPainter.shared.stamp(of: symbol, size: size) else {
      context.limit(to: frame)
      guard context.drawsPixels else { return SymbolPainter.shared.draw(symbol, in: frame, context) }
      context.setSource(within: frame) { SymbolPainter.shared.draw(symbol, in: frame, $0) }
      return context.paint()
    }
    func lay(in target: CairoContext) {
      target.setSource(stamp, stretchedOver: frame, filter: Cairo.filterBilinear, extend: Cairo.extendNone)
      target.paint()
    }
    context.limit(to: frame)
    // On the pixel grid, the stamp is only copied.
    if scale != nil { return lay(in: context) }
    context.setSource(within: frame, paint: lay)
    context.paint()
  }

  func setSource(_ paint: Paint, from origin: CGPoint, within bounds: CGRect) {
    guard case .gradient(let gradient) = paint else { return context.setSource(paint.flatColor) }
    // Cairo rounds a gradient's points, so they are from the item's origin, and the same wherever that is.
    let pattern: CairoPattern = CairoPattern(gradient, covering: bounds.moved(by: origin.negated))
    func place(in target: CairoContext) {
      let transform: CGAffineTransform = target.transform
      target.translate(by: origin)
      target.setSource(pattern)
      target.transform = transform
    }
    guard context.drawsPixels else { return place(in: context) }
    context.setSource(within: bounds) { target in
      place(in: target)
      target.paint()
    }
  }

  /// Makes a blurred copy of what has been drawn in `bounds` the source. A document cannot be read back.
  private func setSourceToBackdrop(within bounds: CGRect) -> Bool {
    guard context.drawsPixels else { return false }
    let area: CGRect = bounds.applying(context.transform).integral.clipped(to: context.deviceClipBounds)
    let unit: CGFloat = blurUnit(forRadius: Self.frostRadius)
    guard let copy = Layer(covering: area, unit: 1, of: context),
      let small = Layer(covering: area, unit: unit, of: context)
    else { return false }
    copy.context.copy(from: Cairo.getGroupTarget(context.handle))
    small.context.transform = CGAffineTransform(scaleX: 1 / unit, y: 1 / unit)
    small.context.setSource(copy.surface)
    Cairo.patternSetExtend(Cairo.getSource(small.context.handle), Cairo.extendPad)
    small.context.paint()
    small.surface.blur(deviation: Self.frostRadius * magnification / unit, repeatsEdges: true)
    small.becomeSource(of: context, extend: Cairo.extendPad)
    return true
  }
}
