import Foundation
import TrellisCore

/// A picture that is decoded at about the size at which it is painted, and whose pixels belong to a cache.
///
/// Only painting knows that size, after every transform, and that the picture is in sight at all. So painting asks for
/// the pixels, and shows the best that there are meanwhile. When they come, the revision changes and the views draw again.
final class Photo: CairoPicture {
  /// No decoding makes the longer side shorter than this, since a smaller one would take as long.
  private static let shortestSide: CGFloat = 192
  private static let previewSize: CGSize = CGSize(width: 24, height: 24)

  let file: ImageFile
  /// What the picture is called in the cache.
  let name: PixelCache.Name
  private let cache: PixelCache
  /// `nil` if painting waits for the pixels.
  private let queue: DecodingQueue?
  private let didChange: @MainActor () -> Void
  private let greatestReduction: Int
  /// A few pixels to show if the cache has dropped the rest.
  private var preview: Bitmap? = nil
  /// Whether a file that was decoded once no longer can be. The pixels that there are must then do.
  private var isFileGone: Bool = false

  init(_ file: ImageFile, cache: PixelCache, queue: DecodingQueue?, didChange: @escaping @MainActor () -> Void)
    throws(ImageError)
  {
    self.file = file
    self.cache = cache
    self.queue = queue
    self.didChange = didChange
    name = PixelCache.Name(file)
    greatestReduction = max(0, Int(log2(max(file.header.size.width, file.header.size.height) / Self.shortestSide)))
    super.init()
    // So that a broken file is reported before the first frame, and that frame has the placeholder.
    if queue == nil, cache.bitmap(of: name, reduction: greatestReduction) == nil {
      let surface: ImageSurface = try PictureLoader.surface(of: file, reduction: greatestReduction)
      cache.add(Bitmap(surface), of: name, reduction: greatestReduction)
    }
  }

  override func paint(over rect: CGRect, filter: Int32, in context: CairoContext) {
    // Small pictures that are not smoothed are pixel art, of which each pixel counts.
    let isExact: Bool = filter == Cairo.filterNearest && file.header.pixelCount <= SystemImageDecoder.iconPixels
    let reduction: Int = isExact ? 0 : reduction(for: context.pixelSize(of: rect))
    bitmap(reduction: reduction)?.paint(over: rect, filter: filter, in: context)
  }

  /// Takes the result of a request.
  func receive(_ result: Result<ImageSurface, ImageError>, reduction: Int) {
    switch result {
    case .success(let surface):
      let bitmap: Bitmap = Bitmap(surface)
      cache.add(bitmap, of: name, reduction: reduction, mayProbe: true)
      if preview == nil { preview = Bitmap(bitmap.level(atLeast: Self.previewSize)) }
    case .failure(let error):
      if preview == nil { failure = error } else { isFileGone = true }
    }
    repaint()
  }

  /// Has the picture painted again, if it is in sight.
  func repaint() {
    revise()
    didChange()
  }

  /// How often the picture can be halved and still have as many pixels as it covers.
  private func reduction(for size: CGSize) -> Int {
    let excess: CGFloat = min(
      file.header.size.width / max(1, size.width), file.header.size.height / max(1, size.height))
    return excess > 1 ? min(greatestReduction, Int(log2(excess))) : 0
  }

  private func bitmap(reduction: Int) -> Bitmap? {
    guard failure == nil else { return nil }
    if let bitmap: Bitmap = cache.bitmap(of: name, reduction: reduction, for: queue == nil ? nil : self) {
      if queue != nil, preview == nil { preview = Bitmap(bitmap.level(atLeast: Self.previewSize)) }
      return bitmap
    }
    guard let queue else {
      do {
        let bitmap: Bitmap = Bitmap(try PictureLoader.surface(of: file, reduction: reduction))
        cache.add(bitmap, of: name, reduction: reduction)
        return bitmap
      } catch {
        receive(.failure(error), reduction: reduction)
        return nil
      }
    }
    if !isFileGone { queue.request(self, reduction: reduction) }
    let others: [Int] = (0..<reduction).reversed() + (reduction..<greatestReduction + 1)
    return others.lazy.compactMap { self.cache.bitmap(of: self.name, reduction: $0, for: self) }.first ?? preview
  }
}

extension ImageHeader {
  var pixelCount: Int { Int(size.width * size.height) }
}
