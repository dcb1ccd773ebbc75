import Foundation

// In an app that has a container, `FileManager` answers with its folders. Otherwise they are the user's.
extension URL {
  /// The folder of documents.
  public static var documentsDirectory: URL { userFolder(.documentDirectory) }
  /// The folder of files that the app keeps out of the user's sight.
  public static var libraryDirectory: URL { userFolder(.libraryDirectory) }
  /// The folder of files that can be made again.
  public static var cachesDirectory: URL { userFolder(.cachesDirectory) }
  /// The folder of the app's own data.
  public static var applicationSupportDirectory: URL { userFolder(.applicationSupportDirectory) }
  /// The folder of downloads.
  public static var downloadsDirectory: URL { userFolder(.downloadsDirectory) }
  /// The desktop folder.
  public static var desktopDirectory: URL { userFolder(.desktopDirectory) }
  /// The folder of pictures.
  public static var picturesDirectory: URL { userFolder(.picturesDirectory) }
  /// The folder of music.
  public static var musicDirectory: URL { userFolder(.musicDirectory) }
  /// The folder of videos.
  public static var moviesDirectory: URL { userFolder(.moviesDirectory) }
  /// The folder of files that other users may read.
  public static var sharedPublicDirectory: URL { userFolder(.sharedPublicDirectory) }

  /// Finds one of the common folders, and creates it if asked to.
  public init(
    for directory: FileManager.SearchPathDirectory, in domain: FileManager.SearchPathDomainMask,
    appropriateFor url: URL? = nil, create shouldCreate: Bool = false
  ) throws {
    self = try FileManager.default.url(for: directory, in: domain, appropriateFor: url, create: shouldCreate)
  }

  /// Apps count on the folder being there, as it is on a phone. If it cannot be made, writing to it will say why.
  private static func userFolder(_ kind: FileManager.SearchPathDirectory) -> URL {
    let folder: URL = FileManager.default.urls(for: kind, in: .userDomainMask).first ?? .homeDirectory
    try? FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
    return URL(fileURLWithPath: folder.path, isDirectory: true)
  }
}
