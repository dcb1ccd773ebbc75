import Foundation
import TrellisCore

/// An SVG file, which is sharp at any size.
final class VectorPicture: CairoPicture {
  private static let largestCopy: CGFloat = 4_000_000

  nonisolated(unsafe) private let handle: Handle
  private let size: CGSize
  /// The picture at the size at which it was last shown.
  private var copy: ImageSurface? = nil

  /// Cairo and librsvg must have been loaded.
  init(_ contents: ImageFile.Contents, size: CGSize, stylesheet: String? = nil) throws(ImageError) {
    var failure: UnsafeMutableRawPointer? = nil
    let loaded: Handle? =
      switch contents {
      case .path(let path): Rsvg.newFromFile(path, &failure)
      case .data(let data): data.base.withBytes { Rsvg.newFromData($0.baseAddress, UInt($0.count), &failure) }
      }
    guard let handle: Handle = loaded else { throw ImageError(taking: failure, free: Rsvg.freeError) }
    Rsvg.setDPI(handle, 96)
    if let stylesheet { _ = Rsvg.setStylesheet(handle, stylesheet, UInt(stylesheet.utf8.count), nil) }
    self.handle = handle
    self.size = size
  }

  deinit {
    Rsvg.unref(handle)
  }

  override func paint(over rect: CGRect, filter: Int32, in context: CairoContext) {
    let transform: CGAffineTransform = context.transform
    let width: CGFloat = (rect.width * hypot(transform.a, transform.b)).rounded()
    let height: CGFloat = (rect.height * hypot(transform.c, transform.d)).rounded()
    guard context.drawsPixels, min(width, height) >= 1, width * height <= Self.largestCopy else {
      return render(over: rect, in: context)
    }
    if copy?.width != Int(width) || copy?.height != Int(height) {
      copy = try? ImageSurface(width: Int(width), height: Int(height))
      if let copy { render(over: CGRect(x: 0, y: 0, width: width, height: height), in: CairoContext(copy)) }
    }
    guard let copy else { return render(over: rect, in: context) }
    context.setSource(copy, stretchedOver: rect, filter: Cairo.filterBilinear, extend: Cairo.extendPad)
    context.paint()
  }

  /// Draws the picture as shapes. A negative width mirrors it.
  func render(over rect: CGRect, in context: CairoContext) {
    context.withSavedState {
      let place: CGAffineTransform = CGAffineTransform(
        rect.size.width / size.width, 0, 0, rect.size.height / size.height, rect.origin.x, rect.origin.y)
      guard context.concatenate(place) else { return }
      var viewport: Rsvg.Rectangle = Rsvg.Rectangle(x: 0, y: 0, width: size.width, height: size.height)
      _ = Rsvg.renderDocument(handle, context.handle, &viewport, nil)
    }
  }
}
