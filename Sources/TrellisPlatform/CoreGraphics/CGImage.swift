import Foundation
import TrellisCore

/// Stands in for Core Graphics's bitmap. It is a picture whose size is in pixels, and its bytes cannot be read.
public final class CGImage: Hashable, Sendable {
  private let contents: ImageFile.Contents
  public let width: Int
  public let height: Int

  fileprivate init(_ file: ImageFile) {
    contents = file.contents
    width = Int(file.header.size.width)
    height = Int(file.header.size.height)
  }

  /// The picture with some pixels to a point.
  func source(scale: CGFloat) -> Image.Source {
    let scale: CGFloat = scale > 0 && scale.isFinite ? scale : 1
    switch contents {
    case .data(let data): return .data(data, scale: scale)
    case .path(let path): return .file(URL(filePath: path), scale: scale)
    }
  }

  public static func == (first: CGImage, second: CGImage) -> Bool { first.contents == second.contents }
  public func hash(into hasher: inout Hasher) { hasher.combine(contents) }
}

extension UIImage {
  /// The image's pixels, or `nil` for a symbol, an SVG or a PDF.
  public var cgImage: CGImage? { file.flatMap { $0.header.isSVG || $0.header.isPDF ? nil : CGImage($0) } }

  /// The same as `cgImage`.
  public func cgImage(
    forProposedRect proposedDestRect: UnsafeMutablePointer<CGRect>?, context: AnyObject?, hints: [AnyHashable: Any]?
  ) -> CGImage? { cgImage }

  /// Creates an image from pixels, some of which go to a point.
  public convenience init(cgImage: CGImage, scale: CGFloat = 1, orientation: Image.Orientation = .up) {
    let scale: CGFloat = scale > 0 && scale.isFinite ? scale : 1
    self.init(
      cgImage.source(scale: scale),
      size: CGSize(width: CGFloat(cgImage.width) / scale, height: CGFloat(cgImage.height) / scale), scale: scale)
  }

  /// Creates an image from pixels, with a width in points. Its height follows. With zero, a pixel is a point.
  public convenience init(cgImage: CGImage, size: CGSize) {
    self.init(cgImage: cgImage, scale: size.width > 0 ? CGFloat(cgImage.width) / size.width : 1)
  }
}

extension Image {
  /// Which way up pixels are. A file's own orientation is always applied when it is read, so only `up` exists.
  public enum Orientation: UInt8, CaseIterable, Hashable, Sendable {
    case up
  }

  /// Creates an image from pixels, some of which go to a point, with a label that says what it shows.
  public init(_ cgImage: CGImage, scale: CGFloat, orientation: Orientation = .up, label: Text) {
    self.init(source: cgImage.source(scale: scale), label: label.string)
  }

  /// Creates an image from pixels, some of which go to a point, which is only ornament.
  public init(decorative cgImage: CGImage, scale: CGFloat, orientation: Orientation = .up) {
    self.init(source: cgImage.source(scale: scale), label: nil)
  }
}
