import TrellisGraph

/// Mistakes made by code that has no link to a host, such as a view that was never shown.
///
/// They wait here for a host to collect them as it updates. Tests run side by side, so a test's host takes only what
/// its own task, or code that it ran, has left.
enum StrayDiagnostics {
  struct Stray {
    var diagnostic: Diagnostic
    /// The latest write that the mistake lost.
    var write: LostWrite?
  }

  private enum Source: Hashable {
    case host(ObjectIdentifier)
    case task(Int)
    case unknown
  }

  /// The host whose update or event is being handled, or whose view started this task.
  @TaskLocal static var host: ObjectIdentifier? = nil

  private static let waiting: Locked<[Source: [Stray]]> = Locked([:])

  private static var task: Source { withUnsafeCurrentTask { $0.map { .task($0.hashValue) } } ?? .unknown }

  static func report(_ diagnostic: Diagnostic, losing write: LostWrite? = nil) {
    let source: Source = host.map(Source.host) ?? task
    // What this replaces may run a deinit of the user's, so it is released outside the lock.
    _ = waiting.withValue { $0[source, default: []].tally(Stray(diagnostic: diagnostic, write: write)) }
  }

  static func take(for host: ObjectIdentifier, isOnlyHost: Bool) -> [Stray] {
    waiting.withValue { waiting in
      guard !waiting.isEmpty else { return [] }
      let sources: [Source] = isOnlyHost ? Array(waiting.keys) : [.host(host), task, .unknown]
      return sources.flatMap { waiting.removeValue(forKey: $0) ?? [] }
    }
  }
}

extension [StrayDiagnostics.Stray] {
  fileprivate mutating func tally(_ stray: Element) -> LostWrite? {
    guard let index = firstIndex(where: { $0.diagnostic.once == stray.diagnostic.once }) else {
      append(stray)
      return nil
    }
    self[index].diagnostic.count += stray.diagnostic.count
    return exchange(&self[index].write, with: stray.write)
  }
}
