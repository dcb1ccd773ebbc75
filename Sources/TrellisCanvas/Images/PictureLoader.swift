import Foundation
import TrellisCore

/// Decodes files with gdk-pixbuf, on any thread. Cairo and gdk-pixbuf must have been loaded.
///
/// The pointers are sound because each is made here and freed once, after the last call that reads it.
enum PictureLoader {
  private static let pieceSize: Int = 1 << 20

  /// The file's picture the right way up, with each side halved `reduction` times.
  static func surface(of file: ImageFile, reduction: Int) throws(ImageError) -> ImageSurface {
    func reduced(_ length: CGFloat) -> Int32 { Int32((length / CGFloat(1 << reduction)).rounded(.up)) }
    let size: CGSize = file.header.size
    // Only the decoder of JPEG saves anything by shrinking. The others would just stop noticing a file that is cut short.
    let side: Int32? = reduction > 0 && file.header.isJPEG ? reduced(max(size.width, size.height)) : nil
    var failure: UnsafeMutableRawPointer? = nil
    let loaded: Handle? = load(file.contents, fitting: side, failure: &failure)
    guard let loaded, failure == nil else {
      loaded.map(GdkPixbuf.unref)
      let error: ImageError = ImageError(taking: failure, free: GdkPixbuf.freeError)
      if file.header.isHEIC {
        throw ImageError("it is HEIC, which needs the package heif-gdk-pixbuf, and \(error.reason)")
      }
      guard file.header.isWebP else { throw error }
      throw ImageError("it is WebP, which needs the package webp-pixbuf-loader, and \(error.reason)")
    }
    let profile: ColorProfile? = ColorProfile(of: loaded)
    var picture: Handle? = replacing(loaded, by: GdkPixbuf.applyEmbeddedOrientation)
    if reduction > 0, side == nil {
      picture = replacing(picture) {
        GdkPixbuf.scaleSimple($0, reduced(size.width), reduced(size.height), GdkPixbuf.interpolationBilinear)
      }
    }
    let rgba: Handle? = replacing(picture) { GdkPixbuf.addAlpha($0, 0, 0, 0, 0) }
    defer { rgba.map(GdkPixbuf.unref) }
    guard let rgba,
      let surface = try? ImageSurface(width: Int(GdkPixbuf.getWidth(rgba)), height: Int(GdkPixbuf.getHeight(rgba)))
    else { throw ImageError("it is too large") }
    profile?.convert(rgba)
    surface.load(rgba: GdkPixbuf.readPixels(rgba), rowStride: Int(GdkPixbuf.getRowStride(rgba)))
    return surface
  }

  private static func replacing(_ old: Handle?, by make: (Handle) -> Handle?) -> Handle? {
    defer { old.map(GdkPixbuf.unref) }
    return old.flatMap(make)
  }

  /// - Parameter side: That of a square into which to shrink the picture.
  static func load(_ contents: ImageFile.Contents, fitting side: Int32?, failure: inout UnsafeMutableRawPointer?)
    -> Handle?
  {
    switch contents {
    case .path(let path):
      guard let side else { return GdkPixbuf.newFromFile(path, &failure) }
      return GdkPixbuf.newFromFileAtScale(path, side, side, 1, &failure)
    case .data(let data):
      guard let side else { return load(data.base, failure: &failure) }
      // The stream borrows the bytes, and is gone before they are.
      return data.base.withBytes { bytes in
        let stream: Handle = GdkPixbuf.newMemoryStream(bytes.baseAddress, bytes.count, nil)
        defer { GdkPixbuf.unref(stream) }
        return GdkPixbuf.newFromStreamAtScale(stream, side, side, 1, nil, &failure)
      }
    }
  }

  /// A piece at a time, so that bytes which are kept in a file are never all in memory beside their pixels.
  private static func load(_ data: any ImageData, failure: inout UnsafeMutableRawPointer?) -> Handle? {
    let loader: Handle = GdkPixbuf.newLoader()
    defer { GdkPixbuf.unref(loader) }
    for start: Int in stride(from: 0, to: data.count, by: pieceSize) {
      let status: Int32 = data.withBytes { bytes in
        GdkPixbuf.writeToLoader(
          loader, bytes.baseAddress?.advanced(by: start), UInt(min(pieceSize, bytes.count - start)), &failure)
      }
      // A loader that has failed has closed itself.
      if status == 0 { return nil }
    }
    guard GdkPixbuf.closeLoader(loader, &failure) != 0 else { return nil }
    return GdkPixbuf.getLoadedPixbuf(loader).map(GdkPixbuf.ref)
  }
}
