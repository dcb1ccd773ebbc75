import Foundation
import TrellisCore

/// Keeps the decoded pictures that were painted last, up to a number of bytes.
@MainActor
package final class PixelCache {
  /// Tells files apart without keeping their bytes.
  enum Name: Hashable {
    case file(ImageFile)
    case data(serial: Int)

    init(_ file: ImageFile) {
      if case .data(let data) = file.contents { self = .data(serial: data.base.serial) } else { self = .file(file) }
    }
  }

  private struct Key: Hashable {
    let name: Name
    let reduction: Int
  }

  private struct Entry {
    let bitmap: Bitmap
    /// The round in which it was last used.
    var lastUse: Int
  }

  package static let shared: PixelCache = PixelCache(limit: 48 << 20)

  private let limit: Int
  private var entries: [Key: Entry] = [:]
  /// A round starts with the first picture that is added after some painting.
  private var round: Int = 0
  private var hasPainted: Bool = true
  package private(set) var bytes: Int = 0

  package init(limit: Int) {
    self.limit = limit
  }

  func bitmap(of name: Name, reduction: Int) -> Bitmap? {
    let key: Key = Key(name: name, reduction: reduction)
    hasPainted = true
    entries[key]?.lastUse = round
    return entries[key]?.bitmap
  }

  /// Those of the last round stay, even beyond the limit. They may lie over one another, and would then drive each
  /// other out for ever.
  func add(_ bitmap: Bitmap, of name: Name, reduction: Int) {
    if hasPainted { round += 1 }
    hasPainted = false
    let old: Entry? = entries.updateValue(
      Entry(bitmap: bitmap, lastUse: round), forKey: Key(name: name, reduction: reduction))
    bytes += bitmap.byteCount - (old?.bitmap.byteCount ?? 0)
    guard bytes > limit else { return }
    for (key, entry) in entries.sorted(by: { $0.value.lastUse < $1.value.lastUse }) {
      guard bytes > limit, entry.lastUse < round - 1 else { return }
      entries[key] = nil
      bytes -= entry.bitmap.byteCount
    }
  }
}
