import Observation

/// What a window's views and its host tell each other about the keyboard and the pointer, apart from events.
@MainActor @Observable
package final class InputDevices {
  /// Sees each event of each window first, and returns whether the views should get it.
  package static var monitor: ((InputEvent) -> Bool)? = nil

  /// The host sets it.
  package var heldModifiers: EventModifiers = []
  /// The shapes that the views under the pointer ask for, each with how deep its view is.
  @ObservationIgnored package var pointerWishes: [ObjectIdentifier: (name: String, depth: Int)] = [:]

  /// The name that CSS has for the shape, or `nil` for the usual one.
  package var pointerShape: String? { pointerWishes.values.max { $0.depth < $1.depth }?.name }
}
