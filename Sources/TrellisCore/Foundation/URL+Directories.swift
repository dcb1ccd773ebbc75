import Foundation

// These follow the XDG base directories, so every app shares them.
extension URL {
  /// The user's folder of documents.
  public static var documentsDirectory: URL { userFolder(.documentDirectory) }
  /// The user's folder of caches, `$XDG_CACHE_HOME`.
  public static var cachesDirectory: URL { userFolder(.cachesDirectory) }
  /// The user's folder of apps' data, `$XDG_DATA_HOME`.
  public static var applicationSupportDirectory: URL { userFolder(.applicationSupportDirectory) }
  /// The user's folder of downloads.
  public static var downloadsDirectory: URL { userFolder(.downloadsDirectory) }
  /// The user's desktop folder.
  public static var desktopDirectory: URL { userFolder(.desktopDirectory) }
  /// The user's folder of pictures.
  public static var picturesDirectory: URL { userFolder(.picturesDirectory) }
  /// The user's folder of music.
  public static var musicDirectory: URL { userFolder(.musicDirectory) }
  /// The user's folder of videos.
  public static var moviesDirectory: URL { userFolder(.moviesDirectory) }

  /// Apps count on the folder being there, as it is on a phone. If it cannot be made, writing to it will say why.
  private static func userFolder(_ kind: FileManager.SearchPathDirectory) -> URL {
    let folder: URL = FileManager.default.urls(for: kind, in: .userDomainMask).first ?? .homeDirectory
    try? FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
    return URL(fileURLWithPath: folder.path, isDirectory: true)
  }
}
