// swift-format-ignore-file: NoLeadingUnderscores

import Foundation
import TrellisCombine

/// A player or an item, whose properties can be observed by key path. Changes arrive on the main queue.
public protocol ObservableMedia: AnyObject {
  /// Sends whenever any property may have changed.
  var _changes: AnyPublisher<Void, Never> { get }
}

extension ObservableMedia {
  public func publisher<Value: Equatable>(
    for keyPath: KeyPath<Self, Value>, options: NSKeyValueObservingOptions = [.initial, .new]
  ) -> AnyPublisher<Value, Never> {
    _changes.prepend(()).compactMap { [weak self] in self.map { $0[keyPath: keyPath] } }.removeDuplicates()
      .dropFirst(options.contains(.initial) ? 0 : 1).eraseToAnyPublisher()
  }

  public func observe<Value: Equatable>(
    _ keyPath: KeyPath<Self, Value>, options: NSKeyValueObservingOptions = [],
    changeHandler: @escaping (Self, NSKeyValueObservedChange<Value>) -> Void
  ) -> NSKeyValueObservation {
    NSKeyValueObservation(of: publisher(for: keyPath), options: options) { [weak self] change in
      if let self { changeHandler(self, change) }
    }
  }
}
