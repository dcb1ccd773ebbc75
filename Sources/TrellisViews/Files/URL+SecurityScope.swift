import Foundation

extension URL {
  /// Returns true. It has no meaning here, where no sandbox keeps an app from the user's files.
  public func startAccessingSecurityScopedResource() -> Bool { true }

  /// Has no meaning here, where no sandbox keeps an app from the user's files.
  public func stopAccessingSecurityScopedResource() {}
}
