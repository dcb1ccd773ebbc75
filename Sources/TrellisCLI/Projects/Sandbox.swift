import Foundation

/// Whether an app has folders of its own, and what it shares even so.
struct Sandbox {
  private static let sharable: [(folder: FileManager.SearchPathDirectory, entitlement: String, setting: String)] = [
    (.downloadsDirectory, "files.downloads", "DOWNLOADS"), (.picturesDirectory, "assets.pictures", "PICTURE"),
    (.musicDirectory, "assets.music", "MUSIC"), (.moviesDirectory, "assets.movies", "MOVIES"),
  ]

  var isOn: Bool
  /// The user's folders that the app is entitled to.
  private(set) var sharedFolders: [FileManager.SearchPathDirectory] = []
  private(set) var groups: [String] = []

  init(isOn: Bool) {
    self.isOn = isOn
  }

  /// Newer projects say in their settings what older ones say in a file of entitlements.
  init(entitlements file: URL?, settings: BuildSettings? = nil) throws {
    let entitlements: Tree = try file.map(Tree.init(propertyListAt:)) ?? Tree(nil)
    func has(_ name: String) -> Bool { entitlements["com.apple.security." + name].isTrue }
    isOn = has("app-sandbox") || settings?.isOn("ENABLE_APP_SANDBOX") == true
    // Nothing here could stop an app from writing, so a right to read alone gives it no folder of the user's.
    sharedFolders = Self.sharable.filter {
      has($0.entitlement + ".read-write") || settings?["ENABLE_FILE_ACCESS_\($0.setting)_FOLDER"] == "readwrite"
    }.map(\.folder)
    groups = try entitlements["com.apple.security.application-groups"].strings.map { try settings?.expanding($0) ?? $0 }
  }
}
