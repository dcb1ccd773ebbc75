import TrellisCore
import TrellisGraph

/// Names one piece of work that a quitting app should wait for.
public struct UIBackgroundTaskIdentifier: RawRepresentable, Hashable, Sendable {
  public let rawValue: Int

  public init(rawValue: Int) {
    self.rawValue = rawValue
  }

  /// The identifier of no work.
  public static let invalid: UIBackgroundTaskIdentifier = UIBackgroundTaskIdentifier(rawValue: 0)
}

extension UIApplication {
  /// Makes quitting wait, within its limit, until `endBackgroundTask(_:)` is called with the result.
  ///
  /// - Parameter handler: Called if the limit is reached first.
  nonisolated public func beginBackgroundTask(
    withName taskName: String? = nil, expirationHandler handler: (@MainActor @Sendable () -> Void)? = nil
  ) -> UIBackgroundTaskIdentifier {
    BackgroundTasks.state.withValue { state in
      state.lastNumber += 1
      state.open[state.lastNumber] = BackgroundTasks.Entry(name: taskName, expire: handler)
      return UIBackgroundTaskIdentifier(rawValue: state.lastNumber)
    }
  }

  /// Says that some work is done.
  nonisolated public func endBackgroundTask(_ identifier: UIBackgroundTaskIdentifier) {
    _ = BackgroundTasks.state.withValue { $0.open.removeValue(forKey: identifier.rawValue) }
  }
}

/// The work that the app has begun and not ended.
package enum BackgroundTasks {
  package struct Entry: Sendable {
    package let name: String?
    package let expire: (@MainActor @Sendable () -> Void)?
  }

  fileprivate struct State {
    var open: [Int: Entry] = [:]
    var lastNumber: Int = 0
  }

  fileprivate static let state: Locked<State> = Locked(State())

  package static var open: [Entry] { state.withValue { Array($0.open.values) } }
}
