import Foundation
import TrellisCore

/// An item at its place on a surface, for comparing two frames pixel by pixel.
struct PlacedItem {
  /// `nil` for a corner of a clip, which is never taken to be the same as before.
  let item: DisplayItem?
  /// That of the first item inside, for a group.
  let identity: Int
  /// The pixel at the item's corner.
  let corner: PixelOffset
  /// Holds all that it paints, after clipping.
  let area: PixelRect

  /// Opens the groups that only move or clip, as `GridPainter` does.
  static func place(_ items: [DisplayItem], on grid: PixelGrid, in bounds: PixelRect) -> [PlacedItem] {
    var placed: [PlacedItem] = []
    placed.reserveCapacity(items.count)
    func add(_ items: [DisplayItem], from origin: PixelOffset, in outer: PixelRect) {
      for item: DisplayItem in items {
        let clip: PixelRect = item.clip.map { grid.pixels($0).moved(by: origin).intersection(outer) } ?? outer
        var area: PixelRect = grid.pixels(around: item.bounds)
        switch item.content {
        case .fill(let color), .rule(_, let color):
          area = color.opacity > 0 ? grid.pixels(of: item) : .empty
        case .group(let group):
          if let offset: CGPoint = group.effect.translation {
            add(group.items, from: origin &+ grid.pixel(offset), in: clip)
            continue
          }
          guard let rounded = RoundedClip(group, at: item.frame, on: grid) else { break }
          add(group.items, from: origin, in: rounded.edges.moved(by: origin).intersection(clip))
          placed += rounded.corners.map {
            PlacedItem(item: nil, identity: 0, corner: .zero, area: $0.moved(by: origin).intersection(clip))
          }
          continue
        default:
          break
        }
        area = area.moved(by: origin).intersection(clip)
        guard !area.isEmpty else { continue }
        let corner: PixelOffset = grid.pixel(item.frame.origin) &+ origin
        placed.append(PlacedItem(item: item, identity: item.firstIdentity, corner: corner, area: area))
      }
    }
    add(items, from: .zero, in: bounds)
    return placed
  }

  /// Whether the two paint the same pixels, each from its own corner.
  func looks(like other: PlacedItem, on grid: PixelGrid) -> Bool {
    guard let item, let otherItem: DisplayItem = other.item, item.isMovable(onGrid: true) else { return false }
    // A group has no version.
    if item.version != 0, item.version == otherItem.version, item.frame.size == otherItem.frame.size,
      grid.phase(of: item.frame.origin) == grid.phase(of: otherItem.frame.origin)
    {
      return true
    }
    return grid.aligned(item) == grid.aligned(otherItem)
  }

  /// A part of the area in which the item paints one colour, which may be clear.
  func interior(on grid: PixelGrid) -> (area: PixelRect, color: ResolvedColor)? {
    switch item?.content {
    case .fill(let color), .rule(_, let color):
      return (area, color)
    case .shape:
      guard let item, let shape: ShapeItem = item.plainBox, case .box(let box) = shape.path.form else { return nil }
      let margin: PixelOffset = grid.cornerSize(of: shape.path) &+ grid.count(shape.stroke?.lineWidth ?? 0) &+ 2
      let edges: PixelRect = grid.pixels(of: box, in: item.frame).moved(by: corner &- grid.pixel(item.frame.origin))
      return (edges.inset(by: margin).intersection(area), shape.stroke == nil ? shape.paint.flatColor : .clear)
    default:
      return nil
    }
  }
}

extension DisplayItem {
  fileprivate var firstIdentity: Int {
    if case .group(let group) = content { group.items.first?.firstIdentity ?? 0 } else { identity }
  }

  /// False for a material, and for a blur whose large pixels are counted from the corner of the surface.
  fileprivate func isMovable(onGrid isOnGrid: Bool) -> Bool {
    switch content {
    case .shape:
      return !hasMaterial
    case .drawing(let drawing):
      return drawing.items.allSatisfy { $0.isMovable(onGrid: false) }
    case .group(let group):
      if case .shadow = group.effect, !isOnGrid { return false }
      if case .blur = group.effect, !isOnGrid { return false }
      let staysOnGrid: Bool = isOnGrid && group.effect.keepsGrid
      return [group.items, group.mask].joined().allSatisfy { $0.isMovable(onGrid: staysOnGrid) }
    default:
      return true
    }
  }
}
