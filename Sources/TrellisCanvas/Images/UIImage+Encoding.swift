import Foundation
import TrellisCore
import TrellisPlatform

extension UIImage {
  /// Returns the image as a PNG file, or `nil` for a symbol, an SVG or a PDF, or if gdk-pixbuf is not installed.
  public func pngData() -> Data? { encoded(as: "png", options: [:]) }

  /// Returns the image as a JPEG file, with a quality from 0 to 1, or `nil` as `pngData` does.
  public func jpegData(compressionQuality: CGFloat) -> Data? {
    encoded(as: "jpeg", options: ["quality": "\(Int(compressionQuality > 0 ? min(compressionQuality, 1) * 100 : 0))"])
  }

  /// The pointers are sound because each is made here, and freed once, after the one call that reads it.
  package func encoded(as format: String, options: [String: String]) -> Data? {
    guard let file, !file.header.isSVG, !file.header.isPDF, (try? GdkPixbuf.library.require()) != nil else {
      return nil
    }
    var failure: UnsafeMutableRawPointer? = nil
    let loaded: Handle? = PictureLoader.load(file.contents, fitting: nil, failure: &failure)
    failure.map(GdkPixbuf.freeError)
    let upright: Handle? = loaded.flatMap(GdkPixbuf.applyEmbeddedOrientation)
    loaded.map(GdkPixbuf.unref)
    guard let upright else { return nil }
    var (keys, values): ([Out<CChar>?], [Out<CChar>?]) = (
      options.keys.map { strdup($0) } + [nil], options.values.map { strdup($0) } + [nil]
    )
    var (buffer, size): (Out<CChar>?, UInt) = (nil, 0)
    defer {
      for text in keys + values { free(text) }
      GdkPixbuf.free(buffer)
      GdkPixbuf.unref(upright)
    }
    guard GdkPixbuf.saveToBuffer(upright, &buffer, &size, format, &keys, &values, nil) != 0 else { return nil }
    return buffer.map { Data(bytes: $0, count: Int(size)) }
  }
}

extension ImageRenderer {
  /// The view as an image, or `nil` where `pngData` throws.
  public var uiImage: UIImage? { (try? pngData()).flatMap { UIImage(data: $0, scale: scale) } }
  /// The view as pixels, or `nil` where `pngData` throws.
  public var cgImage: CGImage? { uiImage?.cgImage }

  /// The same as `uiImage`.
  public var nsImage: NSImage? { uiImage }
}
