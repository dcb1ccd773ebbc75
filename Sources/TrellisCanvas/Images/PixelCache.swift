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
    /// How many pictures had been added when it was last used.
    var lastUse: Int
  }

  package static let shared: PixelCache = PixelCache(limit: 48 << 20)

  private let limit: Int
  private var entries: [Key: Entry] = [:]
  /// How many pictures have been added.
  package private(set) var additions: Int = 0
  package private(set) var bytes: Int = 0

  package init(limit: Int) {
    self.limit = limit
  }

  func bitmap(of name: Name, reduction: Int) -> Bitmap? {
    let key: Key = Key(name: name, reduction: reduction)
    entries[key]?.lastUse = additions
    return entries[key]?.bitmap
  }

  /// Those that have been painted since the last addition stay, even beyond the limit. They may lie over one another,
  /// and would then drive each other out for ever.
  func add(_ bitmap: Bitmap, of name: Name, reduction: Int) {
    let lastAddition: Int = additions
    additions += 1
    let old: Entry? = entries.updateValue(
      Entry(bitmap: bitmap, lastUse: additions), forKey: Key(name: name, reduction: reduction))
    bytes += bitmap.byteCount - (old?.bitmap.byteCount ?? 0)
    guard bytes > limit else { return }
    for (key, entry) in entries.sorted(by: { $0.value.lastUse < $1.value.lastUse }) {
      guard bytes > limit, entry.lastUse < lastAddition else { return }
      entries[key] = nil
      bytes -= entry.bitmap.byteCount
    }
  }
}
