import Foundation

extension Tips {
  /// Whether a tip may show.
  public enum Status: Hashable, Sendable {
    case pending, available
    case invalidated(InvalidationReason)
  }

  /// Why a tip no longer shows.
  public enum InvalidationReason: String, Codable, Sendable {
    case actionPerformed, displayCountExceeded, displayDurationExceeded, tipClosed
  }
}

extension Tip {
  /// A body that reads this runs again when it may have changed.
  public var status: Status {
    let state: TipState = TipStore.current.state
    let record: TipRecord = state.saved.tips[id] ?? TipRecord()
    if let isForced: Bool = state.forcedTypes[ObjectIdentifier(type(of: AnyTip(self).base))] ?? state.forcesAll {
      // Even a tip that is forced to show can be closed, until the next run.
      return isForced && !state.closed.contains(id)
        ? .available : record.invalidation.map(Status.invalidated) ?? .pending
    }
    guard state.isConfigured else { return .pending }
    if let reason: InvalidationReason = record.invalidation { return .invalidated(reason) }
    let limit: Int = options.compactMap { ($0 as? MaxDisplayCount)?.count }.min() ?? .max
    if record.displays >= limit, state.onScreen[id, default: 0] == 0 { return .invalidated(.displayCountExceeded) }
    let longest: TimeInterval = options.compactMap { ($0 as? MaxDisplayDuration)?.seconds }.min() ?? .infinity
    if record.secondsShown > longest { return .invalidated(.displayDurationExceeded) }
    let ignoresFrequency: Bool = options.contains { ($0 as? IgnoresDisplayFrequency)?.isIgnored == true }
    guard record.displays > 0 || ignoresFrequency || state.allowsNewTip else { return .pending }
    return rules.allSatisfy { $0.isMet() } ? .available : .pending
  }

  public var shouldDisplay: Bool { status == .available }

  /// The status now, and after each change.
  public var statusUpdates: AsyncStream<Status> { TipStore.current.updates { status } }
  public var shouldDisplayUpdates: AsyncStream<Bool> { TipStore.current.updates { shouldDisplay } }
}
