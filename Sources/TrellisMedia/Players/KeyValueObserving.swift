import Foundation
import TrellisCombine

/// Which values an observer of a key path gets.
public struct NSKeyValueObservingOptions: OptionSet, Sendable {
  public let rawValue: UInt

  public init(rawValue: UInt) {
    self.rawValue = rawValue
  }

  public static let new: Self = Self(rawValue: 1)
  public static let old: Self = Self(rawValue: 2)
  public static let initial: Self = Self(rawValue: 4)
}

/// The values before and after a change, as far as they were asked for.
public struct NSKeyValueObservedChange<Value> {
  public let newValue: Value?
  public let oldValue: Value?
}

/// Observes a key path until it is invalidated or freed.
public final class NSKeyValueObservation: NSObject, @unchecked Sendable {
  private let subscription: AnyCancellable

  init(_ subscription: AnyCancellable) {
    self.subscription = subscription
  }

  public func invalidate() { subscription.cancel() }
}
