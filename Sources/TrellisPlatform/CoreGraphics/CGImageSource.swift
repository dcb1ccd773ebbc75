// swift-format-ignore-file: AlwaysUseLowerCamelCase

import Foundation

// The calls of Image I/O that turn a file into a `CGImage`.

/// Here there is no bridge, so these are Swift's own types, and `as CFData` changes nothing.
public typealias CFData = Data
public typealias CFURL = URL
public typealias CFDictionary = [AnyHashable: Any]

/// Hints about when to decode. A picture here is always decoded when it is first shown, and then kept.
public let kCGImageSourceShouldCache: String = "kCGImageSourceShouldCache"
public let kCGImageSourceShouldCacheImmediately: String = "kCGImageSourceShouldCacheImmediately"

/// The contents of an image file.
public final class CGImageSource: Sendable {
  package let image: UIImage

  fileprivate init(_ image: UIImage) {
    self.image = image
  }
}

/// Returns `nil` if the data is in no known format.
public func CGImageSourceCreateWithData(_ data: CFData, _ options: CFDictionary?) -> CGImageSource? {
  UIImage(data: data).map(CGImageSource.init)
}

/// Returns `nil` if the file is missing or in no known format.
public func CGImageSourceCreateWithURL(_ url: CFURL, _ options: CFDictionary?) -> CGImageSource? {
  UIImage(contentsOf: url).map(CGImageSource.init)
}

/// Returns the file's first picture, or `nil` for any other, and for an SVG or a PDF.
public func CGImageSourceCreateImageAtIndex(_ source: CGImageSource, _ index: Int, _ options: CFDictionary?) -> CGImage?
{
  index == 0 ? source.image.cgImage : nil
}
