import Foundation
import TrellisCore

/// Paints upright items on a surface's own pixels. Most are then one fill or one copy, with no clip and no saved state.
///
/// What an item looks like here depends only on `PixelGrid.aligned`, so its pixels can be moved along with it.
@MainActor
struct GridPainter {
  /// Its transform must be the identity.
  let context: CairoContext
  let grid: PixelGrid
  /// Where the items' origin is on the surface.
  var origin: PixelOffset
  /// Nothing is painted outside this part of the surface.
  var clip: PixelRect

  func paint(_ items: [DisplayItem]) {
    guard !clip.isEmpty else { return }
    for item: DisplayItem in items where grid.pixels(around: item.bounds).moved(by: origin).intersects(clip) {
      let painter: GridPainter = item.clip.map { clipped(to: grid.pixels($0)) } ?? self
      if !painter.clip.isEmpty { painter.paint(item) }
    }
  }

  private func clipped(to rect: PixelRect) -> GridPainter {
    GridPainter(context: context, grid: grid, origin: origin, clip: clip.intersection(rect.moved(by: origin)))
  }

  private func paint(_ item: DisplayItem) {
    switch item.content {
    case .fill(let color), .rule(_, let color):
      context.fill(grid.pixels(of: item).moved(by: origin).intersection(clip), with: color)
    case .text(let layout):
      paint(layout, of: item)
    case .symbol(let symbol):
      let frame: PixelRect = grid.pixels(item.frame)
      let size: CGSize = CGSize(width: frame.width, height: frame.height)
      guard let surface: ImageSurface = SymbolPainter.shared.stamp(of: symbol, size: size) else {
        return paintAfresh(item)
      }
      context.lay(surface, over: frame.moved(by: origin), within: clip)
    case .shape(let shape):
      if case .material = shape.paint { return paintAfresh(item) }
      if !layKeptStamp(of: grid.aligned(item), at: item.frame.origin) { paintAfresh(item) }
    case .group(let group):
      paint(group, of: item)
    case .highlight, .image, .drawing:
      paintAfresh(item)
    }
  }

  private func paint(_ layout: TextLayout, of item: DisplayItem) {
    let corner: PixelOffset = grid.pixel(item.frame.origin) &+ origin
    for line: TextLayout.Line in layout.lines where !line.runs.isEmpty {
      guard grid.pixels(around: line.frame.outset(by: CGFloat(layout.overhang))).moved(by: corner).intersects(clip)
      else { continue }
      let start: CGPoint = CGPoint(x: line.frame.origin.x, y: line.frame.origin.y + line.baseline)
      guard let picture: TextPainter.Picture = TextPainter.picture(of: line, scale: grid.scale) else {
        withPoints(from: corner) { TextPainter.draw(line, from: start, in: context) }
        continue
      }
      context.lay(picture.surface, over: picture.frame.moved(by: corner &+ grid.pixel(start)), within: clip)
    }
  }

  private func paint(_ group: ItemGroup, of item: DisplayItem) {
    if let offset: CGPoint = group.effect.translation {
      return GridPainter(context: context, grid: grid, origin: origin &+ grid.pixel(offset), clip: clip)
        .paint(group.items)
    }
    // A material cannot be painted in parts.
    if let rounded = RoundedClip(group, at: item.frame, on: grid), !item.hasMaterial {
      for band: PixelRect in rounded.bands { clipped(to: band).paint(group.items) }
      for corner: PixelRect in rounded.corners { clipped(to: corner).paintAfresh(item) }
      return
    }
    switch group.effect {
    case .shadow:
      layStamp(of: item)
      paint(group.items)
    case .blur:
      layStamp(of: item)
    default:
      paintAfresh(item)
    }
  }

  /// Lays down the kept stamp, or else one of just the part that is needed.
  private func layStamp(of item: DisplayItem) {
    let aligned: DisplayItem = grid.aligned(item)
    let corner: PixelOffset = grid.pixel(item.frame.origin) &+ origin
    let whole: PixelRect = grid.pixels(around: aligned.bounds)
    let needed: PixelRect = whole.intersection(clip.moved(by: 0 &- corner))
    // A caret that blinks in a card should not have all of the card blurred again.
    let isWorthKeeping: Bool = whole.area < 8 * needed.area + 16_384
    if !item.hasMaterial, layKeptStamp(of: aligned, at: item.frame.origin, makesNew: isWorthKeeping) { return }
    guard let stamp = Stamp(aligned, on: grid, covering: needed) else { return }
    context.lay(stamp.surface, over: needed.moved(by: corner), within: clip)
  }

  /// Returns false if the item can have none.
  private func layKeptStamp(of aligned: DisplayItem, at point: CGPoint, makesNew: Bool = true) -> Bool {
    let box: StretchedBox? = StretchedBox(aligned, on: grid)
    guard let stamp: Stamp = Stamp.cached(box?.item ?? aligned, on: grid, makesNew: makesNew || box != nil) else {
      return false
    }
    let frame: PixelRect = stamp.frame.moved(by: grid.pixel(point) &+ origin)
    if let box {
      context.lay(
        stamp.surface, over: frame, stretching: box.middle &- stamp.frame.origin, by: box.stretch, within: clip)
    } else {
      context.lay(stamp.surface, over: frame, within: clip)
    }
    return true
  }

  private func paintAfresh(_ item: DisplayItem) {
    guard !clip.isEmpty else { return }
    let area: CGRect = grid.points(clip.moved(by: 0 &- origin))
    withPoints(from: origin) { Painter(context: context, scale: grid.scale).paintAfresh(item, in: area) }
  }

  /// Sets the context's own clip, and makes its coordinates points.
  private func withPoints(from corner: PixelOffset, _ body: () -> Void) {
    context.withSavedState {
      context.add(clip)
      context.clip()
      context.transform = CGAffineTransform(grid.scale, 0, 0, grid.scale, CGFloat(corner.x), CGFloat(corner.y))
      body()
    }
  }
}
