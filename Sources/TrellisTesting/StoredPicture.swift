import Foundation
import TrellisCanvas

/// How far a picture may be from the stored one.
public struct PictureTolerance: Equatable, Sendable {
  /// A pixel differs if its red, green, blue or alpha is further off than this, out of 255.
  public var channel: Int
  /// How many pixels may differ.
  public var pixels: Int

  /// Creates a tolerance.
  public init(channel: Int = 0, pixels: Int = 0) {
    self.channel = channel
    self.pixels = pixels
  }

  /// Allows for rounding in smoothed edges, but not for a changed letter.
  public static let standard: PictureTolerance = PictureTolerance(channel: 8)
}

/// A picture is not the stored one. The description says how, and where to look.
public struct PictureMismatch: Error, CustomStringConvertible {
  public let description: String
}

/// The files of one picture test.
package struct StoredPicture {
  private let expected: URL
  private let actual: URL
  private let difference: URL

  package init(name: String, besideFile file: String) throws(PictureError) {
    guard !name.isEmpty, !name.utf8.contains(where: { $0 == UInt8(ascii: "/") || $0 == 0 }) else {
      throw PictureError("\(name.debugDescription) cannot name a picture: it must be a file's name, with no folder.")
    }
    let folder: URL = URL(filePath: file).deletingLastPathComponent().appending(path: "Pictures")
    expected = folder.appending(path: name + ".png")
    actual = folder.appending(path: name + ".actual.png")
    difference = folder.appending(path: name + ".difference.png")
  }

  package func check(_ image: ImageSurface, tolerance: PictureTolerance, isRecording: Bool) throws {
    for leftover: URL in [actual, difference] { try? FileManager.default.removeItem(at: leftover) }
    if isRecording || !FileManager.default.fileExists(atPath: expected.path) {
      try FileManager.default.createDirectory(
        at: expected.deletingLastPathComponent(), withIntermediateDirectories: true)
      try image.png().write(to: expected, options: .atomic)
      if isRecording { return }
      throw PictureMismatch(description: "No picture was stored, so this one has been. Look at \(expected.path).")
    }
    guard let problem: String = try problem(with: image, tolerance: tolerance) else { return }
    try image.png().write(to: actual)
    throw PictureMismatch(
      description: """
        \(problem)
          stored: \(expected.path)
          actual: \(actual.path)
          To accept the new picture, run the test with TRELLIS_RECORD_PICTURES=1.
        """)
  }

  private func problem(with image: ImageSurface, tolerance: PictureTolerance) throws -> String? {
    guard let stored: ImageSurface = try? ImageSurface(png: Data(contentsOf: expected)) else {
      return "The stored picture cannot be read as a PNG."
    }
    let (old, new): ([UInt32], [UInt32]) = (stored.pixels, image.pixels)
    let isSameSize: Bool = (stored.width, stored.height) == (image.width, image.height)
    if isSameSize, old == new { return nil }
    // Pixels that differ are red, over a faint copy of the rest.
    let marked: ImageSurface = try ImageSurface(
      width: max(stored.width, image.width), height: max(stored.height, image.height))
    let (oldWidth, newWidth, width): (Int, Int, Int) = (stored.width, image.width, marked.width)
    let shared: (width: Int, height: Int) = (min(oldWidth, newWidth), min(stored.height, image.height))
    var count: Int = 0
    marked.withPixels { pixels in
      for index: Int in pixels.indices {
        let (y, x): (Int, Int) = index.quotientAndRemainder(dividingBy: width)
        if x < shared.width, y < shared.height,
          Self.gap(old[y * oldWidth + x], new[y * newWidth + x]) <= tolerance.channel
        {
          pixels[index] = 0xFFC0_C0C0 + (old[y * oldWidth + x] >> 2 & 0x3F_3F3F)
        } else {
          (pixels[index], count) = (0xFFFF_0000, count + 1)
        }
      }
    }
    if isSameSize, count <= tolerance.pixels { return nil }
    try marked.png().write(to: difference)
    let summary: String =
      isSameSize
      ? "\(count) of \(new.count) pixels differ by more than \(tolerance.channel), where \(tolerance.pixels) may."
      : "The picture is \(image.width) by \(image.height) pixels, but the stored one is \(stored.width) by \(stored.height)."
    return "\(summary)\n  difference: \(difference.path)"
  }

  private static func gap(_ first: UInt32, _ second: UInt32) -> Int {
    guard first != second else { return 0 }
    return [0, 8, 16, 24].reduce(0) { max($0, abs(Int(first >> $1 & 0xFF) - Int(second >> $1 & 0xFF))) }
  }
}
