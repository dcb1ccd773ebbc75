import Foundation

extension FileManager {
  /// Always `nil`, as on a device that is not signed in to iCloud.
  public var ubiquityIdentityToken: (any NSCoding & NSCopying & NSObjectProtocol)? { nil }

  /// Always returns `nil`, as on a device that is not signed in to iCloud.
  public func url(forUbiquityContainerIdentifier containerIdentifier: String?) -> URL? { nil }

  /// Always returns false, since there is no iCloud.
  public func isUbiquitousItem(at url: URL) -> Bool { false }

  /// Always throws, since there is no iCloud.
  public func startDownloadingUbiquitousItem(at url: URL) throws { throw CocoaError(.featureUnsupported) }

  /// Returns the folder of an app group, which it makes. It lies among the app's own files, so other apps do not share it.
  public func containerURL(forSecurityApplicationGroupIdentifier groupIdentifier: String) -> URL? {
    guard !["", ".", ".."].contains(groupIdentifier), !groupIdentifier.contains("/") else { return nil }
    let folder: URL = URL.applicationSupportDirectory.appending(path: "Group Containers")
      .appending(path: groupIdentifier, directoryHint: .isDirectory)
    return (try? createDirectory(at: folder, withIntermediateDirectories: true)).map { folder }
  }
}
