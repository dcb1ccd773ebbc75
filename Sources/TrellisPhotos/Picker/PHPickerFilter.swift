import UniformTypeIdentifiers

/// The kinds of item that a picker offers. A file's name tells only images from videos.
public struct PHPickerFilter: Hashable, Sendable {
  /// A bit for each kind: the low byte for images, and the next for videos.
  private let kinds: UInt16

  public static let images: Self = Self(kinds: 0x00FF)
  public static let livePhotos: Self = Self(kinds: 0x0001)
  public static let screenshots: Self = Self(kinds: 0x0002)
  public static let panoramas: Self = Self(kinds: 0x0004)
  public static let bursts: Self = Self(kinds: 0x0008)
  public static let depthEffectPhotos: Self = Self(kinds: 0x0010)
  public static let videos: Self = Self(kinds: 0xFF00)
  public static let screenRecordings: Self = Self(kinds: 0x0100)
  public static let slomoVideos: Self = Self(kinds: 0x0200)
  public static let timelapseVideos: Self = Self(kinds: 0x0400)
  public static let cinematicVideos: Self = Self(kinds: 0x0800)

  public static func any(of subfilters: [Self]) -> Self { Self(kinds: subfilters.reduce(0) { $0 | $1.kinds }) }
  public static func all(of subfilters: [Self]) -> Self { Self(kinds: subfilters.reduce(.max) { $0 & $1.kinds }) }
  public static func not(_ filter: Self) -> Self { Self(kinds: ~filter.kinds) }

  var contentTypes: [UTType] {
    (kinds & Self.images.kinds == 0 ? [] : [.image]) + (kinds & Self.videos.kinds == 0 ? [] : [.movie])
  }
}
