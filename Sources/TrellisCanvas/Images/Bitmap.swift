import Foundation
import TrellisCore

/// The pixels of a file.
final class Bitmap: CairoPicture {
  /// The picture, and then halves of it as they are needed, so that shrinking a photograph is quick the second time.
  private var levels: [ImageSurface]

  init(_ contents: ImageFile.Contents) throws(ImageError) {
    var failure: UnsafeMutableRawPointer? = nil
    let loaded: Handle? = Self.load(contents, failure: &failure)
    defer { loaded.map(GdkPixbuf.unref) }
    guard let loaded, failure == nil else { throw ImageError(taking: failure, free: GdkPixbuf.freeError) }
    let upright: Handle? = GdkPixbuf.applyEmbeddedOrientation(loaded)
    let rgba: Handle? = upright.flatMap { GdkPixbuf.addAlpha($0, 0, 0, 0, 0) }
    upright.map(GdkPixbuf.unref)
    defer { rgba.map(GdkPixbuf.unref) }
    guard let rgba,
      let surface = try? ImageSurface(width: Int(GdkPixbuf.getWidth(rgba)), height: Int(GdkPixbuf.getHeight(rgba)))
    else { throw ImageError("it is too large") }
    surface.load(rgba: GdkPixbuf.readPixels(rgba), rowStride: Int(GdkPixbuf.getRowStride(rgba)))
    levels = [surface]
  }

  /// For a picture that Core has computed.
  init?(_ item: ImageItem) {
    let (width, height): (Int, Int) = (Int(item.size.width), Int(item.size.height))
    guard let surface = try? ImageSurface(width: width, height: height) else { return nil }
    surface.withPixels { _ = $0.update(from: item.image.colors(width: width, height: height).lazy.map(\.pixel)) }
    levels = [surface]
  }

  nonisolated static func load(_ contents: ImageFile.Contents, failure: inout UnsafeMutableRawPointer?) -> Handle? {
    switch contents {
    case .path(let path):
      return GdkPixbuf.newFromFile(path, &failure)
    case .data(let data):
      // The stream borrows the bytes, and is gone before they are.
      return data.withUnsafeBytes { bytes in
        let stream: Handle = GdkPixbuf.newMemoryStream(bytes.baseAddress, bytes.count, nil)
        defer { GdkPixbuf.unref(stream) }
        return GdkPixbuf.newFromStream(stream, nil, &failure)
      }
    }
  }

  override func paint(over rect: CGRect, filter: Int32, in context: CairoContext) {
    let transform: CGAffineTransform = context.transform
    let density: CGFloat = context.drawsPixels ? 1 : 4
    let wanted: CGSize = CGSize(
      width: rect.width * hypot(transform.a, transform.b) * density,
      height: rect.height * hypot(transform.c, transform.d) * density)
    let surface: ImageSurface = filter == Cairo.filterNearest ? levels[0] : level(atLeast: wanted)
    context.setSource(surface, stretchedOver: rect, filter: filter, extend: Cairo.extendPad)
    context.paint()
  }

  private func level(atLeast size: CGSize) -> ImageSurface {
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
