import TrellisCore

/// Makes pictures from pixels that are in no file, such as the frames of a video.
@MainActor
package enum RawPicture {
  /// `nil` if Cairo is missing or the picture is too large.
  ///
  /// - Parameter fill: Writes premultiplied ARGB, row by row from the top.
  package static func make(width: Int, height: Int, fill: (UnsafeMutableBufferPointer<UInt32>) -> Void)
    -> (any DecodedImage)?
  {
    guard (try? Cairo.library.require()) != nil, let surface = try? ImageSurface(width: width, height: height) else {
      return nil
    }
    surface.withPixels(fill)
    return Bitmap(surface)
  }
}
