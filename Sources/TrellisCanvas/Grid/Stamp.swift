import Foundation
import TrellisCore

/// The pixels of a shape, a shadow or a blur, which are worked out once and then copied to wherever they are needed.
struct Stamp {
  /// An aligned item. The hash has what commonly differs, from frame to frame of an animation too.
  struct Key: Hashable {
    let item: DisplayItem
    let grid: PixelGrid

    func hash(into hasher: inout Hasher) { hasher.combine(item.digest.bitPattern) }
  }

  /// Larger stamps are few, and would fill the cache.
  private static let largestArea: Int = 1 << 18
  @MainActor static var cache: BoundedCache<Key, Stamp> = BoundedCache(limit: 12 << 20)

  let surface: ImageSurface
  /// What the surface covers, from the item's corner.
  let frame: PixelRect

  /// The kept stamp of an aligned item. `nil` if it is too large, or holds a picture that the cache would keep alive.
  ///
  /// - Parameter makesNew: If false, it is also `nil` unless it has been made before.
  @MainActor
  static func cached(_ item: DisplayItem, on grid: PixelGrid, makesNew: Bool = true) -> Stamp? {
    let key: Key = Key(item: item, grid: grid)
    if let known: Stamp = cache.value(for: key) { return known }
    let frame: PixelRect = grid.pixels(around: item.bounds)
    guard makesNew, frame.area <= largestArea, let cost: Int = item.byteCost,
      let stamp = Stamp(item, on: grid, covering: frame)
    else { return nil }
    cache.insert(stamp, for: key, cost: 4096 + cost + 4 * frame.area)
    return stamp
  }

  /// Paints a part of an aligned item. Of a group with a shadow, it paints only the shadow.
  @MainActor
  init?(_ item: DisplayItem, on grid: PixelGrid, covering frame: PixelRect) {
    guard !frame.isEmpty, let surface = try? ImageSurface(width: frame.width, height: frame.height) else { return nil }
    self.surface = surface
    self.frame = frame
    // A blur counts its large pixels from the origin, so that must be the item's corner whichever part this is.
    Cairo.surfaceSetDeviceOffset(surface.handle, Double(-frame.minX), Double(-frame.minY))
    defer { Cairo.surfaceSetDeviceOffset(surface.handle, 0, 0) }
    let context: CairoContext = CairoContext(surface)
    context.scale(x: grid.scale, y: grid.scale)
    let painter: Painter = Painter(context: context, scale: grid.scale)
    if case .group(let group) = item.content, case .shadow(let color, let radius, let offset) = group.effect {
      painter.paintShadow(of: group.items, color: color, radius: radius, offset: offset)
    } else {
      painter.paintAfresh(item, in: grid.points(frame))
    }
  }
}

extension DisplayItem {
  /// Roughly what the item takes up in a cache. `nil` if it must not be in one.
  fileprivate var byteCost: Int? {
    func cost(of items: [DisplayItem]) -> Int? {
      items.reduce(256) { sum, item in sum.flatMap { sum in item.byteCost.map { sum + $0 } } }
    }
    switch content {
    case .fill, .rule, .highlight, .symbol: return 128
    case .image: return nil
    case .text(let layout): return layout.lines.reduce(128) { $0 + $1.runs.byteCost }
    case .shape(let shape): return 256 + 64 * shape.path.storedElements.count
    case .drawing(let drawing): return cost(of: drawing.items)
    case .group(let group): return cost(of: group.mask.isEmpty ? group.items : group.items + group.mask)
    }
  }

  /// A number that is the same for equal items, and seldom for others.
  fileprivate var digest: Double {
    var sum: Double = 0
    func add(_ value: Double) { sum = sum * 1.013 + value }
    func add(_ point: CGPoint) { add(point.x + 0.377 * point.y) }
    func add(_ color: ResolvedColor) {
      add(Double(color.red + 3.1 * color.green + 7.3 * color.blue + 13 * color.opacity))
    }
    let bounds: CGRect = bounds
    add(bounds.origin)
    add(CGPoint(x: bounds.size.width, y: bounds.size.height))
    switch content {
    case .fill(let color), .rule(_, let color):
      add(color)
    case .text(let layout):
      add(Double(layout.lines.first?.runs.hashValue ?? 0) / 1e18)
    case .symbol(let symbol):
      add(Double(symbol.hashValue) / 1e18)
    case .shape(let shape):
      add(shape.paint.color(at: CGPoint(x: shape.bounds.size.width / 3, y: shape.bounds.size.height / 5)))
      add(Double(shape.stroke?.dashPhase ?? 0))
      if case .box(let box) = shape.path.form { add(box.radii.sum()) }
      for element: Path.Element in shape.path.storedElements {
        if case .line(let end) = element { add(end) }
        if case .curve(let end, _, _) = element { add(end) }
      }
    case .group(let group):
      if case .shadow(let color, _, _) = group.effect { add(color) }
      if case .opacity(let opacity) = group.effect { add(Double(opacity)) }
      for item: DisplayItem in group.items { add(item.digest) }
    case .highlight, .image, .drawing:
      add(Double(version))
    }
    return sum
  }
}

extension Path {
  fileprivate var storedElements: [Element] { if case .elements(let elements) = form { elements } else { [] } }
}
