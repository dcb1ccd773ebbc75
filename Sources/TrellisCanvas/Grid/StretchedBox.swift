import Foundation
import TrellisCore

/// A long box of one colour, or its shadow, as a short one whose middle is stretched. One small stamp serves every length.
struct StretchedBox {
  /// In points. Stretching by less would cost more than it saves.
  private static let leastStretch: CGFloat = 96

  /// The short box, aligned.
  let item: DisplayItem
  /// The column and the row that are stretched, from the item's corner.
  let middle: PixelOffset
  /// How many pixels they gain.
  let stretch: PixelOffset

  /// `nil` unless an aligned item is such a box.
  init?(_ item: DisplayItem, on grid: PixelGrid, reach: CGFloat = 0) {
    if case .group(let group) = item.content {
      guard case .shadow(_, let radius, let offset) = group.effect, group.items.count == 1, group.items[0].clip == nil,
        reach == 0,
        let inner = StretchedBox(
          group.items[0], on: grid, reach: 1 + Effect.reach(ofRadius: radius) + max(abs(offset.x), abs(offset.y)))
      else { return nil }
      self.item = DisplayItem([inner.item], under: group.effect)
      middle = inner.middle
      stretch = inner.stretch
      return
    }
    guard max(item.frame.size.width, item.frame.size.height) > Self.leastStretch + 2 * reach,
      let shape: ShapeItem = item.plainBox, case .box(var box) = shape.path.form
    else { return nil }
    let lineWidth: CGFloat = shape.stroke?.lineWidth ?? 0
    let edges: PixelRect = grid.pixels(of: box, in: item.frame, lineWidth: lineWidth)
    let margin: PixelOffset = grid.cornerSize(of: shape.path) &+ grid.count(lineWidth + reach) &+ 3
    let spare: PixelOffset = PixelOffset(edges.width, edges.height) &- 2 &* margin &- 1
    middle = edges.origin &+ margin
    stretch = spare.replacing(with: 0, where: spare .< grid.count(Self.leastStretch))
    let short: CGRect = grid.points(
      PixelRect(origin: edges.origin, width: edges.width - stretch.x, height: edges.height - stretch.y))
    box.rect = short.outset(by: -lineWidth / 2)
    guard stretch != .zero, let shortShape: ShapeItem = shape.along(Path(form: .box(box))) else { return nil }
    self.item = DisplayItem(.shape(shortShape), frame: .zero)
  }
}

extension DisplayItem {
  /// The item as a shape, if it is a box that is filled or outlined in one colour, with no dashes.
  var plainBox: ShapeItem? {
    switch content {
    case .fill(let color):
      return ShapeItem(CGRect(origin: .zero, size: frame.size), color: color)
    case .shape(let shape):
      guard case .box = shape.path.form, case .color = shape.paint, shape.stroke?.dash.isEmpty ?? true else {
        return nil
      }
      return shape
    default:
      return nil
    }
  }
}
