import Foundation
import TrellisCore

// How Cairo rounds a sloping edge, a gradient or a scaled picture depends on the clip, so a repainted part would not
// quite join the rest. These are therefore drawn apart, in tiles that depend only on the item, and then copied.

extension CairoContext {
  private static let sourceTile: CGSize = CGSize(width: 128, height: 128)
  /// Wide, since each tile goes over the whole path again.
  private static let coverageTile: CGSize = CGSize(width: 2048, height: 128)

  /// Makes what `paint` lays down within `bounds` the source.
  func setSource(within bounds: CGRect, paint: (CairoContext) -> Void) {
    let tiles: [CGRect] = tiles(of: Self.sourceTile, covering: bounds)
    let whole: Layer? = tiles.count > 1 ? Layer(covering: tiles.reduce(.null) { $0.union($1) }, unit: 1, of: self) : nil
    setSource(.clear)
    for tile: CGRect in tiles {
      guard let piece = Layer(covering: tile, unit: 1, of: self) else { continue }
      paint(piece.context)
      piece.becomeSource(of: whole?.context ?? self)
      whole?.context.paint()
    }
    whole?.becomeSource(of: self)
  }

  /// Lays the source down inside a path, or along it. `bounds` holds all that this covers.
  func paint(_ path: Path, stroke: StrokeStyle? = nil, style: FillStyle = FillStyle(), within bounds: CGRect) {
    func trace(in context: CairoContext) {
      context.setFillStyle(style)
      context.add(path)
      if let stroke { context.stroke(stroke) } else { context.fill() }
    }
    guard drawsPixels, stroke != nil || !isOnPixelGrid(path) else { return withSavedState { trace(in: self) } }
    let toDevice: CGAffineTransform = transform
    let tiles: [CGRect] = tiles(of: Self.coverageTile, covering: bounds)
    resetTransform()
    for tile: CGRect in tiles {
      guard
        let coverage = try? CairoSurface(
          taking: Cairo.imageSurfaceCreate(Cairo.formatA8, Int32(tile.width), Int32(tile.height)))
      else { continue }
      let context: CairoContext = CairoContext(coverage)
      context.transform = toDevice.concatenating(CGAffineTransform(translationX: -tile.minX, y: -tile.minY))
      trace(in: context)
      if (try? coverage.check()) != nil { paint(through: coverage, at: tile.origin) }
    }
    transform = toDevice
  }

  /// Draws `body` only inside a path. Call it within a saved state.
  func clipped(to path: Path, style: FillStyle = FillStyle(), _ body: () -> Void) {
    guard drawsPixels, !isOnPixelGrid(path) else {
      setFillStyle(style)
      add(path)
      clip()
      setFillStyle(FillStyle())
      return body()
    }
    let bounds: CGRect = path.boundingRect
    limit(to: bounds)
    // What is there already goes into the group too, for materials and blend modes to work on.
    let backdrop: Handle = Cairo.getGroupTarget(handle)
    let result: CairoPattern = group {
      copy(from: backdrop)
      body()
    }
    setSource(result)
    Cairo.setOperator(handle, Cairo.operatorSource)
    paint(path, style: style, within: bounds)
  }

  /// Paints another surface that has the same coordinates.
  func copy(from surface: Handle) {
    withSavedState {
      resetTransform()
      Cairo.setSourceSurface(handle, surface, 0, 0)
      Cairo.setOperator(handle, Cairo.operatorSource)
      paint()
    }
  }

  /// Whether a path is a rectangle of whole pixels, which needs no smoothing.
  private func isOnPixelGrid(_ path: Path) -> Bool {
    let toDevice: CGAffineTransform = transform
    guard case .box(let box) = path.form, box.isSharp, toDevice.b == 0, toDevice.c == 0 else { return false }
    let rect: CGRect = box.rect.applying(toDevice)
    func isWhole(_ value: CGFloat) -> Bool { abs(value - value.rounded()) < 0.001 }
    return isWhole(rect.minX) && isWhole(rect.minY) && isWhole(rect.maxX) && isWhole(rect.maxY)
  }

  /// Those of an item's tiles that reach into the clip, in the surface's coordinates.
  private func tiles(of size: CGSize, covering bounds: CGRect) -> [CGRect] {
    let limit: CGRect = CGRect.zero.outset(by: Self.farthest)
    let whole: CGRect = bounds.applying(transform).outset(by: 2).clipped(to: limit).integral
    let needed: CGRect = whole.clipped(to: deviceClipBounds)
    guard needed.width > 0, needed.height > 0 else { return [] }
    let left: CGFloat = needed.minX - (needed.minX - whole.minX).truncatingRemainder(dividingBy: size.width)
    let top: CGFloat = needed.minY - (needed.minY - whole.minY).truncatingRemainder(dividingBy: size.height)
    return stride(from: top, to: needed.maxY, by: size.height).flatMap { y in
      stride(from: left, to: needed.maxX, by: size.width).map {
        CGRect(origin: CGPoint(x: $0, y: y), size: size).clipped(to: whole)
      }
    }
  }
}
