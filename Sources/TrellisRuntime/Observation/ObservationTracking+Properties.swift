@_spi(SwiftUI) import Observation

extension ObservationTracking {
  /// The properties that the tracked code read. Only `Mirror` reaches them, by the names of private fields.
  var properties: [AnyKeyPath] {
    guard let entries: Any = Mirror(reflecting: self).descendant("list", "entries") else { return [] }
    return Mirror(reflecting: entries).children.flatMap {
      Mirror(reflecting: $0.value).descendant("value", "properties") as? Set<AnyKeyPath> ?? []
    }
  }
}
