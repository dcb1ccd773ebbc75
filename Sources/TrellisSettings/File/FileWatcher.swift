import Foundation
import TrellisGraph

/// Learns from the kernel when files change, so nothing polls. It watches folders, since saving replaces the file.
///
/// The loads are sound because they stay inside the bytes that were read, which are whole `inotify_event` records.
package final class FileWatcher: Sendable {
  private struct Place: Hashable {
    let folder: Int32
    let name: String
  }

  package static let shared: FileWatcher = FileWatcher()

  private let descriptor: Int32 = inotify_init1(Int32(IN_NONBLOCK | IN_CLOEXEC))
  private let actions: Locked<[Place: @Sendable () -> Void]> = Locked([:])
  /// Only kept alive, once it is set up.
  private nonisolated(unsafe) let source: (any DispatchSourceRead)?

  private init() {
    source = descriptor < 0 ? nil : DispatchSource.makeReadSource(fileDescriptor: descriptor)
    source?.setEventHandler(handler: readEvents)
    source?.activate()
  }

  /// Calls `action`, on any thread, when the file is written, replaced or deleted. It replaces an earlier action.
  package func watch(_ path: String, action: @escaping @Sendable () -> Void) throws(SettingsError) {
    let folder: String = FileSystem.folder(of: path)
    guard descriptor >= 0 else { throw SettingsError("watch", folder, reason: "the system's inotify limit is reached") }
    let watch: Int32 = inotify_add_watch(descriptor, folder, UInt32(IN_CLOSE_WRITE | IN_MOVED_TO | IN_DELETE))
    guard watch >= 0 else { throw SettingsError("watch", folder) }
    actions.withValue { $0[Place(folder: watch, name: NSString(string: path).lastPathComponent)] = action }
  }

  private func readEvents() {
    var buffer: [UInt8] = Array(repeating: 0, count: 16_384)
    let count: Int = read(descriptor, &buffer, buffer.count)
    var places: Set<Place> = []
    var hasOverflowed: Bool = false
    var offset: Int = 0
    while offset < count {
      let event: inotify_event = buffer.withUnsafeBytes {
        $0.loadUnaligned(fromByteOffset: offset, as: inotify_event.self)
      }
      let start: Int = offset + MemoryLayout<inotify_event>.size
      offset = start + Int(event.len)
      places.insert(
        Place(folder: event.wd, name: String(decoding: buffer[start..<offset].prefix { $0 != 0 }, as: UTF8.self)))
      if event.mask & UInt32(IN_Q_OVERFLOW) != 0 { hasOverflowed = true }
    }
    let due: [@Sendable () -> Void] = actions.withValue { actions in
      hasOverflowed ? Array(actions.values) : places.compactMap { actions[$0] }
    }
    for action in due { action() }
  }
}
