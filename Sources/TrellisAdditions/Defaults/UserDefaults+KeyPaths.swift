import Foundation
import TrellisCombine

// There is no key-value observing, so a property is read again whenever any default changes, and compared.
extension UserDefaults {
  /// Returns a publisher of a property's value, each time that it changes.
  public func publisher<Value: Equatable>(
    for keyPath: KeyPath<UserDefaults, Value>, options: NSKeyValueObservingOptions = [.initial, .new]
  ) -> AnyPublisher<Value, Never> {
    Deferred {
      NotificationCenter.default.publisher(for: UserDefaults.didChangeNotification).map { _ in }.prepend(())
        .map { self[keyPath: keyPath] }.removeDuplicates().dropFirst(options.contains(.initial) ? 0 : 1)
    }
    .eraseToAnyPublisher()
  }

  /// Calls `changeHandler` each time that a property changes.
  public func observe<Value: Equatable>(
    _ keyPath: KeyPath<UserDefaults, Value>, options: NSKeyValueObservingOptions = [],
    changeHandler: @escaping (UserDefaults, NSKeyValueObservedChange<Value>) -> Void
  ) -> NSKeyValueObservation {
    NSKeyValueObservation(of: publisher(for: keyPath), options: options) { changeHandler(self, $0) }
  }
}
