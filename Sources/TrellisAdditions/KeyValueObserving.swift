import Foundation
import TrellisCombine

/// What an observer is told.
public struct NSKeyValueObservingOptions: OptionSet, Sendable {
  public let rawValue: UInt

  public init(rawValue: UInt) { self.rawValue = rawValue }

  public static let new: Self = Self(rawValue: 1)
  public static let old: Self = Self(rawValue: 2)
  public static let initial: Self = Self(rawValue: 4)
}

/// The values that an observer asked for.
public struct NSKeyValueObservedChange<Value> {
  public let newValue: Value?
  public let oldValue: Value?
}

/// Keeps an observer going, until it is freed or invalidated.
public final class NSKeyValueObservation: NSObject, @unchecked Sendable {
  private let subscription: AnyCancellable

  /// - Parameter values: The property's present value, and then each new one.
  package init<Value>(
    of values: some Publisher<Value, Never>, options: NSKeyValueObservingOptions,
    handler: @escaping (NSKeyValueObservedChange<Value>) -> Void
  ) {
    let pairs: some Publisher<(old: Value?, new: Value?), Never> = values.scan((old: nil, new: nil)) {
      (old: $0.new, new: .some($1))
    }
    subscription = pairs.dropFirst(options.contains(.initial) ? 0 : 1).sink { old, new in
      handler(
        NSKeyValueObservedChange(
          newValue: options.contains(.new) ? new : nil, oldValue: options.contains(.old) ? old : nil))
    }
  }

  public func invalidate() { subscription.cancel() }
}
