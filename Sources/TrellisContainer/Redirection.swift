import Foundation
import TrellisGraph

// How Foundation comes to answer with the container's folders, in every module of the program.
//
// The environment is not changed, since GTK and child processes must keep the user's. Foundation finds the search-path
// folders and the temporary folder through two open methods of FileManager, which are replaced before `main`. It finds
// the home folder, and so `~`, through a function of the C library, which TrellisHomeHook replaces.

/// `MethodTable` puts these overrides into `FileManager` itself, so this class must have no stored property.
private final class RedirectedFileManager: FileManager, @unchecked Sendable {
  static let overrideCount: Int = 2

  private static let temporaryFolder: String? = {
    AppData.current.container?.removeOldTemporaryFiles()
    return AppData.current.container?.temporary
  }()

  override var temporaryDirectory: URL {
    RedirectedFileManager.temporaryFolder.map(existingFolder) ?? super.temporaryDirectory
  }

  override func urls(for directory: SearchPathDirectory, in domainMask: SearchPathDomainMask) -> [URL] {
    guard domainMask.contains(.userDomainMask) else { return super.urls(for: directory, in: domainMask) }
    if let path: String = AppData.current.ownFolder(directory) { return [existingFolder(path)] }
    // Foundation has no library folder on Linux, and apps take for granted that there is one.
    return super.urls(for: directory == .libraryDirectory ? .applicationSupportDirectory : directory, in: domainMask)
  }
}

private final class UnchangedFileManager: FileManager, @unchecked Sendable {}

/// The app or the user may have deleted it since it was last asked for.
private func existingFolder(_ path: String) -> URL {
  if !fileExists(path) { makeFolder(path) }
  return URL(filePath: path, directoryHint: .isDirectory)
}

/// Never freed, as the environment's own strings are not, and never changed.
private nonisolated(unsafe) let containerHome: UnsafeMutablePointer<CChar>? =
  AppData.current.container.flatMap { strdup($0.home) }

@_cdecl("trellis_container_home")
package func containerHomeForHook() -> UnsafeMutablePointer<CChar>? { containerHome }

@section(".init_array") @used
private let redirectAtLoad: @convention(c) () -> Void = {
  // Registered first, so that it runs after the handlers that save.
  atexit { Scratch.remove() }
  let fits: Bool = MethodTable.copy(
    RedirectedFileManager.overrideCount, overridesOf: RedirectedFileManager.self, into: FileManager.self,
    unchanged: UnchangedFileManager.self)
  if !fits, AppData.current.container != nil {
    stop("This toolchain's FileManager is not laid out as Trellis expects, so the app cannot have its own folders.")
  }
}
