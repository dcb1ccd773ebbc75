import Foundation

/// What the start of an image file says, which is all that layout needs. Reading it takes no library.
package struct ImageHeader: Hashable, Sendable {
  /// Returns up to `count` bytes from an offset.
  package typealias Read = (_ offset: Int, _ count: Int) -> [UInt8]

  private static let longestSide: CGFloat = 32767
  /// Half a gigabyte, decoded.
  private static let mostPixels: CGFloat = 134_217_728

  /// In pixels, the right way up.
  package let size: CGSize
  package let isSVG: Bool
  package let isWebP: Bool
  package let isJPEG: Bool
  package let isPDF: Bool
  package let isHEIC: Bool

  package init(read: Read) throws(ImageError) {
    let start: Bytes = Bytes(read(0, 32))
    var found: CGSize? = nil
    var isSVG: Bool = false
    isWebP = start.has("RIFF") && start.has("WEBP", at: 8)
    isJPEG = start.number(at: 0, count: 2) == 0xFFD8
    isPDF = start.has("%PDF")
    isHEIC = start.has("ftyp", at: 4) && ["hei", "hev", "mif1", "msf1"].contains { start.has($0, at: 8) }
    if start.has("PNG\r\n", at: 1) {
      found = start.has("IHDR", at: 12) ? start.size(at: 16, 20, count: 4) : nil
    } else if start.has("GIF8") {
      found = start.littleEndian.size(at: 6, 8, count: 2)
    } else if isJPEG {
      found = Self.jpegSize(read)
    } else if start.has("BM") {
      // The height is negative if the rows start at the top.
      found = start.littleEndian.size(at: 18, 22, count: 4).map {
        CGSize(width: $0.width, height: min($0.height, 4_294_967_296 - $0.height))
      }
    } else if isWebP {
      found = Self.webPSize(start.littleEndian)
    } else if start.has("II*") || start.has("MM\0*") {
      let tags: [Int: Int] = Self.tiffTags(from: 0, read)
      found = CGSize(width: tags[256] ?? 0, height: tags[257] ?? 0).upright(orientation: tags[274])
    } else if isPDF {
      found = PDFOutline(read(0, PDFOutline.mostBytes)).firstPageSize
    } else if isHEIC {
      found = HEIFBox.sizeOfPrimaryImage(in: read(0, HEIFBox.mostBytes))
    } else if let tag: Substring = Self.svgTag(in: read(0, 65536)) {
      (found, isSVG) = (Self.svgSize(tag), true)
    } else {
      throw ImageError("it is not a PNG, JPEG, GIF, SVG, PDF, HEIC, WebP, BMP or TIFF file")
    }
    guard let size: CGSize = found, size.width > 0, size.height > 0 else { throw ImageError("its header is damaged") }
    guard max(size.width, size.height) <= Self.longestSide, size.width * size.height <= Self.mostPixels else {
      throw ImageError("it is too large, at \(String(format: "%g by %g", size.width, size.height)) pixels")
    }
    (self.size, self.isSVG) = (size, isSVG)
  }

  private static func jpegSize(_ read: Read) -> CGSize? {
    var (offset, orientation): (Int, Int?) = (2, nil)
    for _ in 0..<4096 {
      let segment: Bytes = Bytes(read(offset, 10))
      guard let marker = segment.number(at: 0, count: 2), marker >= 0xFF00, let length = segment.number(at: 2, count: 2)
      else { return nil }
      if (0xFFC0...0xFFCF).contains(marker), ![0xFFC4, 0xFFC8, 0xFFCC].contains(marker) {
        return segment.size(at: 7, 5, count: 2)?.upright(orientation: orientation)
      }
      if marker == 0xFFE1, segment.has("Exif", at: 4) { orientation = tiffTags(from: offset + 10, read)[274] }
      offset += marker == 0xFFFF ? 1 : 2 + length
    }
    return nil
  }

  /// The whole numbers in the first directory of a TIFF structure, which is also how Exif is stored.
  private static func tiffTags(from base: Int, _ read: Read) -> [Int: Int] {
    var header: Bytes = Bytes(read(base, 8))
    header.isLittleEndian = header.has("II")
    guard let start: Int = header.number(at: 4, count: 4) else { return [:] }
    var directory: Bytes = Bytes(read(base + start, 2 + 12 * 64))
    directory.isLittleEndian = header.isLittleEndian
    var tags: [Int: Int] = [:]
    for entry: Int in stride(from: 2, to: 2 + 12 * (directory.number(at: 0, count: 2) ?? 0), by: 12) {
      guard let tag: Int = directory.number(at: entry, count: 2) else { break }
      tags[tag] = directory.number(at: entry + 8, count: directory.number(at: entry + 2, count: 2) == 3 ? 2 : 4)
    }
    return tags
  }

  private static func webPSize(_ bytes: Bytes) -> CGSize? {
    if bytes.has("VP8X", at: 12) {
      return bytes.size(at: 24, 27, count: 3).map { CGSize(width: $0.width + 1, height: $0.height + 1) }
    }
    if bytes.has("VP8L", at: 12) {
      return bytes.number(at: 21, count: 4).map { CGSize(width: $0 & 0x3FFF + 1, height: ($0 >> 14) & 0x3FFF + 1) }
    }
    return bytes.number(at: 26, count: 4).map { CGSize(width: $0 & 0x3FFF, height: ($0 >> 16) & 0x3FFF) }
  }

  private static func svgTag(in bytes: [UInt8]) -> Substring? {
    var rest: Substring = String(decoding: bytes, as: UTF8.self)[...]
    while let open: String.Index = rest.firstIndex(of: "<") {
      rest = rest[open...]
      if rest.hasPrefix("<svg") { return rest.prefix { $0 != ">" } }
      rest = rest.hasPrefix("<!--") ? rest[(rest.range(of: "-->")?.upperBound ?? rest.endIndex)...] : rest.dropFirst()
    }
    return nil
  }

  private static func svgSize(_ tag: Substring) -> CGSize {
    let parts: [Substring] = tag.split(omittingEmptySubsequences: false) { $0 == "\"" || $0 == "'" }
    func value(_ name: String) -> Substring? {
      zip(parts, parts.dropFirst()).first { $0.0.split { $0.isWhitespace || $0 == "=" }.last == name[...] }?.1
    }
    func length(_ name: String) -> Double? {
      let units: [Substring: Double] = [
        "": 1, "px": 1, "pt": 4 / 3, "pc": 16, "in": 96, "cm": 96 / 2.54, "mm": 96 / 25.4,
      ]
      guard let text: Substring = value(name) else { return nil }
      let digits: Substring = text.prefix { $0.isNumber || $0 == "." }
      return units[text[digits.endIndex...]].flatMap { unit in Double(digits).map { $0 * unit } }
    }
    let box: [Double] = value("viewBox")?.split { $0.isWhitespace || $0 == "," }.compactMap { Double($0) } ?? []
    // What a browser gives a picture that does not say.
    let (across, down): (Double, Double) = box.count == 4 ? (box[2], box[3]) : (300, 150)
    let width: Double = length("width") ?? length("height").map { $0 * across / down } ?? across
    return CGSize(width: width, height: length("height") ?? width * down / across)
  }
}

/// Bytes from a file, which may be fewer than were asked for.
private struct Bytes {
  private let bytes: [UInt8]
  var isLittleEndian: Bool = false

  init(_ bytes: [UInt8]) {
    self.bytes = bytes
  }

  var littleEndian: Bytes {
    var copy: Bytes = self
    copy.isLittleEndian = true
    return copy
  }

  func has(_ text: String, at offset: Int = 0) -> Bool { bytes.dropFirst(offset).starts(with: text.utf8) }

  func number(at offset: Int, count: Int) -> Int? {
    guard offset + count <= bytes.count else { return nil }
    let part: [UInt8] = Array(bytes[offset..<offset + count])
    return (isLittleEndian ? part.reversed() : part).reduce(0) { $0 << 8 | Int($1) }
  }

  func size(at width: Int, _ height: Int, count: Int) -> CGSize? {
    guard let width = number(at: width, count: count), let height = number(at: height, count: count) else { return nil }
    return CGSize(width: width, height: height)
  }
}

extension CGSize {
  /// Exif's orientations from 5 to 8 lie on their side.
  fileprivate func upright(orientation: Int?) -> CGSize {
    (5...8).contains(orientation ?? 1) ? CGSize(width: height, height: width) : self
  }
}
