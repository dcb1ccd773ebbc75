import Foundation
import TrellisGraph

extension AppData {
  /// This program's. It is worked out at the first use of a folder or a setting, so other apps start no slower.
  ///
  /// Nothing here may ask Foundation for a home or a temporary folder, since the answer would wait for this.
  package static let current: AppData = {
    let identity: AppIdentity? = linkedIdentity
    let needsScratch: Bool = identity.map { $0.folders == .scratch } ?? isTestRunner
    let data: AppData = needsScratch ? AppData(scratch: Scratch.make()) : AppData(identity)
    data.makeContainer(hasRunBefore: data.hasEarlierSettings)
    return data
  }()

  /// Sound because `trellis` defines the symbol as a C string, and nothing else uses its name.
  private static var linkedIdentity: AppIdentity? {
    guard let address: UnsafeMutableRawPointer = dlsym(nil, AppIdentity.symbol) else { return nil }
    let json: String = String(cString: address.assumingMemoryBound(to: CChar.self))
    do {
      return try JSONDecoder().decode(AppIdentity.self, from: Data(json.utf8))
    } catch {
      stop("This program was linked by a trellis command that does not fit its libraries (\(error)). Build it again.")
    }
  }

  /// Whether this is the program that `swift test` runs.
  private static var isTestRunner: Bool {
    (try? FileManager.default.destinationOfSymbolicLink(atPath: "/proc/self/exe"))?.hasSuffix(".xctest") == true
  }
}

/// The folder that holds all the data of a test or a snapshot.
enum Scratch {
  private static let folder: Locked<(path: String, process: pid_t)?> = Locked(nil)

  static func make() -> String {
    let parent: String =
      ProcessInfo.processInfo.environment["TMPDIR"].flatMap { $0.hasPrefix("/") ? $0 : nil } ?? "/tmp"
    let path: String = "\(parent)/trellis-\(String(UInt64.random(in: 0 ... .max), radix: 36))"
    guard mkdir(path, 0o700) == 0 else {
      stop("A scratch folder cannot be made in \(parent.debugDescription): \(String(cString: strerror(errno))).")
    }
    folder.withValue { $0 = (path, getpid()) }
    return path
  }

  /// A forked child leaves it to its parent.
  static func remove() {
    guard let made = folder.withValue({ $0 }), made.process == getpid() else { return }
    try? FileManager.default.removeItem(atPath: made.path)
  }
}

/// Ends the program, since going on would give it the user's own files. Exit handlers may need what has failed.
func stop(_ message: String) -> Never {
  tell(message)
  _exit(EXIT_FAILURE)
}
