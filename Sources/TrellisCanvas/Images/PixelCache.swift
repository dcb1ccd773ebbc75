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
    /// What last painted it, if that would have to show a preview without it.
    weak var photo: Photo? = nil
    /// The round in which that was told to paint again, unless it has since.
    var probe: Int? = nil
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

  /// - Parameter photo: The one that is being painted, if its pixels come late.
  func bitmap(of name: Name, reduction: Int, for photo: Photo? = nil) -> Bitmap? {
    let key: Key = Key(name: name, reduction: reduction)
    hasPainted = true
    guard let old: Entry = entries[key] else { return nil }
    entries[key] = Entry(bitmap: old.bitmap, lastUse: round, photo: photo ?? old.photo)
    return old.bitmap
  }

  /// Those that are in sight stay, even beyond the limit, or they would drive each other out for ever. Only painting knows
  /// which they are, so a photo is first told to paint again, and dropped in a later round if it has not.
  ///
  /// - Parameter mayProbe: False during painting, when no photo can be told.
  func add(_ bitmap: Bitmap, of name: Name, reduction: Int, mayProbe: Bool = false) {
    if hasPainted { round += 1 }
    hasPainted = false
    let old: Entry? = entries.updateValue(
      Entry(bitmap: bitmap, lastUse: round), forKey: Key(name: name, reduction: reduction))
    bytes += bitmap.byteCount - (old?.bitmap.byteCount ?? 0)
    var excess: Int = bytes - limit
    guard excess > 0 else { return }
    for (key, entry) in entries.sorted(by: { $0.value.lastUse < $1.value.lastUse }) {
      guard excess > 0, entry.lastUse < round - 1 else { return }
      excess -= entry.bitmap.byteCount
      if mayProbe, let photo: Photo = entry.photo, entry.probe ?? round == round {
        entries[key]?.probe = round
        photo.repaint()
      } else {
        entries[key] = nil
        bytes -= entry.bitmap.byteCount
      }
    }
  }
}
