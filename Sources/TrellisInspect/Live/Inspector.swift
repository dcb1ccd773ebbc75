import Foundation
import TrellisCore

/// Knows the process's hosts, so that the debug server and a debugger can find their views.
@MainActor
package enum Inspector {
  struct Host {
    weak var views: ViewGraph?
    weak var recorder: Recorder?
  }

  private static var known: [Host] = []
  private static let server: DebugServer? = startServer()

  /// Oldest first.
  static var hosts: [Host] { known.filter { $0.views != nil } }

  /// Makes the views of an app's host. They are traced and served if `TRELLIS_INSPECT` says so.
  package static func makeViews(_ host: HostConfiguration, _ make: (HostConfiguration) -> ViewGraph) -> ViewGraph {
    var host: HostConfiguration = host
    let recorder: Recorder? = isRequested ? Recorder() : nil
    host.tracer = recorder
    let views: ViewGraph = make(host)
    // Only whoever starts the app can ask for this. No client of the server can.
    if setting == "values" { views.services.secrecy.includesValues = true }
    add(views, recorder: recorder)
    if let server, let recorder {
      recorder.onUpdate = { [unowned recorder] start in
        guard server.isWatched, let views = recorder.views else { return }
        let archive: Archive = ArchiveBuilder(views: views, recorder: recorder).finish(withTraceFrom: start)
        if !archive.updates.isEmpty { server.broadcast(archive.summary(ofUpdate: 0)) }
      }
    }
    return views
  }

  package static func add(_ views: ViewGraph, recorder: Recorder?) {
    known = hosts + [Host(views: views, recorder: recorder)]
    keepDebuggerFunctions()
  }

  private static var setting: String { ProcessInfo.processInfo.environment["TRELLIS_INSPECT"] ?? "" }
  private static var isRequested: Bool { !["", "0"].contains(setting) }

  private static func startServer() -> DebugServer? {
    guard isRequested else { return nil }
    do {
      return try DebugServer(in: SocketFolder(), archive: archive)
    } catch {
      FileHandle.standardError.write(Data((plainText(["The debug server cannot start: \(error)"]) + "\n").utf8))
      return nil
    }
  }

  private static func archive(for request: Request) -> Result<Archive, InspectionError> {
    let (hosts, number): ([Host], Int) = (hosts, request.window ?? 1)
    guard (1...max(1, hosts.count)).contains(number), !hosts.isEmpty, let views = hosts[number - 1].views else {
      return .failure(InspectionError("There is no window \(number): the app has \(hosts.count)."))
    }
    // A write of an equal value asks for no frame, and so may still be waiting.
    views.update()
    return .success(Archive(of: views, recorder: hosts[number - 1].recorder, scope: request.scope ?? .everything))
  }
}
