import Foundation
import TrellisCore

/// A picture whose pixels are all at hand.
final class Bitmap: CairoPicture {
  /// The picture, and then halves of it as they are needed, so that shrinking a photograph is quick the second time.
  private var levels: [ImageSurface]

  init(_ surface: ImageSurface) {
    levels = [surface]
  }

  /// For a picture that Core has computed.
  init?(_ item: ImageItem) {
    let (width, height): (Int, Int) = (Int(item.size.width), Int(item.size.height))
    guard let surface = try? ImageSurface(width: width, height: height) else { return nil }
    surface.withPixels { _ = $0.update(from: item.image.colors(width: width, height: height).lazy.map(\.pixel)) }
    levels = [surface]
  }

  /// The most memory that it takes. The halves add up to a third of the picture.
  var byteCount: Int { levels[0].width * levels[0].height * 4 * 4 / 3 }

  override func paint(over rect: CGRect, filter: Int32, in context: CairoContext) {
    let surface: ImageSurface = filter == Cairo.filterNearest ? levels[0] : level(atLeast: context.pixelSize(of: rect))
    context.setSource(surface, stretchedOver: rect, filter: filter, extend: Cairo.extendPad)
    context.paint()
  }

  func level(atLeast size: CGSize) -> ImageSurface {
    var index: Int = 0
    while CGFloat(levels[index].width / 2) >= max(1, size.width),
      CGFloat(levels[index].height / 2) >= max(1, size.height)
    {
      if index + 1 == levels.count {
        guard let half = try? ImageSurface(width: levels[index].width / 2, height: levels[index].height / 2) else {
          break
        }
        let context: CairoContext = CairoContext(half)
        context.setSource(
          levels[index], stretchedOver: context.clipBounds, filter: Cairo.filterBilinear, extend: Cairo.extendPad)
        context.paint()
        levels.append(half)
      }
      index += 1
    }
    return levels[index]
  }
}

extension CairoContext {
  /// How many pixels a picture needs to cover a rectangle. A document may be magnified, so it gets more.
  func pixelSize(of rect: CGRect) -> CGSize {
    let transform: CGAffineTransform = transform
    let density: CGFloat = drawsPixels ? 1 : 4
    return CGSize(
      width: rect.width * hypot(transform.a, transform.b) * density,
      height: rect.height * hypot(transform.c, transform.d) * density)
  }
}
