import SwiftUI

/// Pixels, for turning into a file.
public final class NSBitmapImageRep {
  public enum FileType: String, Sendable {
    case tiff, bmp, jpeg, png
  }

  public enum PropertyKey: Sendable {
    /// A JPEG's quality, from 0 to 1.
    case compressionFactor
  }

  public let cgImage: CGImage?
  /// In points. It is not written to a file.
  public var size: CGSize

  public init(cgImage: CGImage) {
    self.cgImage = cgImage
    size = CGSize(width: cgImage.width, height: cgImage.height)
  }

  public convenience init?(data: Data) {
    guard let pixels: CGImage = NSImage(data: data)?.rendered.cgImage else { return nil }
    self.init(cgImage: pixels)
  }

  public var pixelsWide: Int { cgImage?.width ?? 0 }
  public var pixelsHigh: Int { cgImage?.height ?? 0 }
  public var tiffRepresentation: Data? { representation(using: .tiff, properties: [:]) }

  public func representation(using type: FileType, properties: [PropertyKey: Any]) -> Data? {
    let image: NSImage? = cgImage.map { NSImage(cgImage: $0) }
    let quality: Double? = properties[.compressionFactor].flatMap { Double("\($0)") }
    return type == .jpeg
      ? image?.jpegData(compressionQuality: quality ?? 0.75) : image?.encoded(as: type.rawValue, options: [:])
  }
}

extension NSImage {
  /// The image as a TIFF file.
  public var tiffRepresentation: Data? { rendered.encoded(as: "tiff", options: [:]) }
}
