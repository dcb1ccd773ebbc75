import Foundation

/// Turns image files into pictures, for a host that has the libraries.
@MainActor
package protocol ImageDecoder {
  func decode(_ file: ImageFile) throws(ImageError) -> any DecodedImage
}

/// A picture that a decoder has made. A painter knows its own decoder's type.
@MainActor
package protocol DecodedImage: AnyObject, Sendable {
  /// The picture stretched to a small grid, row by row from the top.
  func colors(width: Int, height: Int) -> [ResolvedColor]
}

/// A picture that fills its item's frame.
package struct ImageItem: Equatable {
  package let image: any DecodedImage
  /// The picture's own size, in points.
  package let size: CGSize
  package let isTiled: Bool
  package let interpolation: Image.Interpolation
  package let isAntialiased: Bool

  package static func == (a: ImageItem, b: ImageItem) -> Bool {
    a.image === b.image
      && (a.size, a.isTiled, a.interpolation, a.isAntialiased) == (b.size, b.isTiled, b.interpolation, b.isAntialiased)
  }
}

/// Decodes each file once, however many views show it, and keeps the picture for as long as one does.
@MainActor
final class ImageStore {
  private struct Entry {
    weak var image: (any DecodedImage)?
  }

  private let decoder: (any ImageDecoder)?
  private var entries: [ImageFile: Entry] = [:]

  init(decoder: (any ImageDecoder)?) {
    self.decoder = decoder
  }

  /// `nil` if the host has no decoder.
  func image(for file: ImageFile) throws(ImageError) -> (any DecodedImage)? {
    if let image: any DecodedImage = entries[file]?.image { return image }
    if entries.count == entries.capacity { entries = entries.filter { $0.value.image != nil } }
    let image: (any DecodedImage)? = try decoder?.decode(file)
    entries[file] = Entry(image: image)
    return image
  }
}

extension ViewServices {
  var images: ImageStore { self[ImageStore.self] }
}
