import Foundation
import TrellisCore

extension PixelGrid {
  /// An item as it falls on the pixels, from the pixel at its own corner and with no clip.
  ///
  /// Two items for which this is equal paint the same pixels, wherever they are and whichever views they belong to.
  func aligned(_ item: DisplayItem) -> DisplayItem {
    var aligned: DisplayItem = self.aligned(item, from: pixel(item.frame.origin), snaps: true)
    aligned.clip = nil
    return aligned
  }

  private func aligned(_ item: DisplayItem, from anchor: PixelOffset, snaps: Bool) -> DisplayItem {
    func placed(_ rect: CGRect, snaps: Bool) -> CGRect {
      snaps ? points(pixels(rect).moved(by: 0 &- anchor)) : rect.moved(by: point(0 &- anchor)).withoutRoundingErrors
    }
    var result: DisplayItem = DisplayItem(item.content, frame: placed(item.frame, snaps: snaps))
    switch item.content {
    case .fill, .highlight, .symbol:
      break
    case .rule:
      if snaps { result.frame = points(pixels(of: item).moved(by: 0 &- anchor)) }
    case .text:
      result.frame.size = item.frame.size
    case .image, .drawing:
      // A picture's pixels may arrive later.
      result.version = item.version
    case .shape(let shape):
      guard snaps, let path: Path = aligned(shape.path, in: item.frame, lineWidth: shape.stroke?.lineWidth ?? 0) else {
        break
      }
      result.content = shape.along(path).map(DisplayItem.Content.shape) ?? .fill(.clear)
    case .group(let group):
      let snapsInside: Bool = snaps && group.effect.keepsGrid
      result = DisplayItem(
        group.items.map { aligned($0, from: anchor, snaps: snapsInside) },
        under: snapsInside ? aligned(group.effect, in: item.frame) : group.effect,
        mask: group.mask.map { aligned($0, from: anchor, snaps: snapsInside) },
        frame: placed(item.frame, snaps: snapsInside))
    }
    result.clip = item.clip.map { placed($0, snaps: snaps) }
    return result
  }

  private func aligned(_ effect: Effect, in frame: CGRect) -> Effect {
    if case .clip(let path, let style) = effect { return .clip(aligned(path, in: frame, lineWidth: 0) ?? path, style) }
    guard let offset: CGPoint = effect.translation.map({ point(pixel($0)) }) else { return effect }
    return .transform(ProjectionTransform(CGAffineTransform(translationX: offset.x, y: offset.y)))
  }

  /// `nil` unless the path is a box whose edges have to move.
  private func aligned(_ path: Path, in frame: CGRect, lineWidth: CGFloat) -> Path? {
    guard case .box(var box) = path.form else { return nil }
    let edges: PixelRect = pixels(of: box, in: frame, lineWidth: lineWidth).moved(by: 0 &- pixel(frame.origin))
    let rect: CGRect = points(edges).outset(by: -lineWidth / 2)
    guard rect.origin != box.rect.origin || rect.size != box.rect.size else { return nil }
    box.rect = rect
    return Path(form: .box(box))
  }
}

extension ShapeItem {
  /// The same fill or stroke of another path.
  func along(_ path: Path) -> ShapeItem? {
    ShapeItem(stroke.map(path.strokedPath) ?? path, paint: paint, style: style, in: nil)
  }
}

extension Effect {
  /// The distance, if the effect only moves its content.
  var translation: CGPoint? {
    guard case .transform(let m) = self, m.isAffine, m.m11 == 1, m.m12 == 0, m.m21 == 0, m.m22 == 1 else { return nil }
    return CGPoint(x: m.m31, y: m.m32)
  }

  /// Whether the content's edges can still be put between pixels.
  var keepsGrid: Bool { if case .transform = self { translation != nil } else { true } }
}

extension CGRect {
  /// To a millionth of a point, so that one place is the same however it was added up.
  fileprivate var withoutRoundingErrors: CGRect {
    func round(_ value: CGFloat) -> CGFloat { (value * 0x1p20).rounded() * 0x1p-20 }
    return CGRect(x: round(origin.x), y: round(origin.y), width: round(size.width), height: round(size.height))
  }
}
