import TrellisGraph

/// Mistakes made by code that has no link to a host, such as a view that was never shown.
///
/// They wait here for a host to collect them as it updates. Tests run side by side, so a test's host takes only what
/// its own task, or code that it ran, has left.
package enum StrayDiagnostics {
  /// Something that a mistake has dropped, such as a write, which the host may want to trace.
  package protocol Loss {}

  package struct Stray {
    package var diagnostic: Diagnostic
    /// What the mistake lost when it was last made.
    package var loss: (any Loss)?
  }

  private enum Source: Hashable {
    case host(ObjectIdentifier)
    case task(Int)
    case unknown
  }

  /// The host whose update or event is being handled, or whose view started this task.
  @TaskLocal package static var host: ObjectIdentifier? = nil

  private static let waiting: Locked<[Source: [Stray]]> = Locked([:])

  /// Runs `body` for a host, which then gets what it reports.
  package static func run(asHost host: ObjectIdentifier, _ body: () -> Void) {
    $host.withValue(host, operation: body)
  }

  private static var task: Source { withUnsafeCurrentTask { $0.map { .task($0.hashValue) } } ?? .unknown }

  package static func report(_ diagnostic: Diagnostic, losing loss: (any Loss)? = nil) {
    let source: Source = host.map(Source.host) ?? task
    // What this replaces may run a deinit of the user's, so it is released outside the lock.
    _ = waiting.withValue { $0[source, default: []].tally(Stray(diagnostic: diagnostic, loss: loss)) }
  }

  package static func take(for host: ObjectIdentifier, isOnlyHost: Bool) -> [Stray] {
    waiting.withValue { waiting in
      guard !waiting.isEmpty else { return [] }
      let sources: [Source] = isOnlyHost ? Array(waiting.keys) : [.host(host), task, .unknown]
      return sources.flatMap { waiting.removeValue(forKey: $0) ?? [] }
    }
  }
}

extension [StrayDiagnostics.Stray] {
  fileprivate mutating func tally(_ stray: Element) -> (any StrayDiagnostics.Loss)? {
    guard let index = firstIndex(where: { $0.diagnostic.once == stray.diagnostic.once }) else {
      append(stray)
      return nil
    }
    self[index].diagnostic.count += stray.diagnostic.count
    return exchange(&self[index].loss, with: stray.loss)
  }
}
