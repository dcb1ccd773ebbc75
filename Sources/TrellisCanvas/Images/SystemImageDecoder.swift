import Foundation
import TrellisCore

/// Decodes files with gdk-pixbuf and librsvg, which it loads when it first needs them.
package struct SystemImageDecoder: ImageDecoder {
  package init() {}

  package func decode(_ file: ImageFile) throws(ImageError) -> any DecodedImage {
    do {
      try Cairo.library.require()
      try (file.header.isSVG ? Rsvg.library : GdkPixbuf.library).require()
    } catch {
      throw ImageError(String(error.description.dropLast()))
    }
    guard !file.header.isSVG else { return try VectorPicture(file.contents, size: file.header.size) }
    do {
      return try Bitmap(file.contents)
    } catch {
      guard file.header.isWebP else { throw error }
      throw ImageError("it is WebP, which needs the package webp-pixbuf-loader, and \(error.reason)")
    }
  }
}

/// A decoded image that Cairo can draw.
@MainActor
class CairoPicture: DecodedImage {
  /// The terminal asks for the same grid again for each row that changes.
  private var lastGrid: (width: Int, colors: [ResolvedColor]) = (0, [])

  /// Paints the picture stretched over a rectangle, and possibly beyond it.
  func paint(over rect: CGRect, filter: Int32, in context: CairoContext) { preconditionFailure("Abstract.") }

  /// The picture stretched to a number of pixels.
  final func surface(width: Int, height: Int, filter: Int32 = Cairo.filterGood) -> ImageSurface? {
    guard let surface = try? ImageSurface(width: width, height: height) else { return nil }
    paint(over: CGRect(x: 0, y: 0, width: width, height: height), filter: filter, in: CairoContext(surface))
    return surface
  }

  final func colors(width: Int, height: Int) -> [ResolvedColor] {
    if lastGrid.width != width || lastGrid.colors.count != width * height {
      let colors: [ResolvedColor]? = surface(width: width, height: height)?.pixels.map(ResolvedColor.init(pixel:))
      lastGrid = (width, colors ?? Array(repeating: .clear, count: width * height))
    }
    return lastGrid.colors
  }
}

extension ImageError {
  /// Takes the message of a `GError`, and frees it. Sound because only GLib's functions set such a pointer.
  init(taking failure: UnsafeMutableRawPointer?, free: (UnsafeMutableRawPointer) -> Void) {
    let message: String? = failure.map { String(cString: $0.load(as: GdkPixbuf.Failure.self).message) }
    failure.map(free)
    self.init("it cannot be decoded (\(message?.trimmingCharacters(in: .whitespacesAndNewlines) ?? "no reason given"))")
  }
}
