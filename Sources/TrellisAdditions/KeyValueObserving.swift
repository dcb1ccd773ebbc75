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

  package init(newValue: Value?, oldValue: Value?) {
    self.newValue = newValue
    self.oldValue = oldValue
  }
}

/// Keeps an observer going, until it is freed or invalidated.
public final class NSKeyValueObservation: NSObject, @unchecked Sendable {
  private let subscription: AnyCancellable

  package init(_ subscription: AnyCancellable) {
    self.subscription = subscription
  }

  public func invalidate() { subscription.cancel() }
}
