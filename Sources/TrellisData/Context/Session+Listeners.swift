import TrellisCore

/// Something that has happened in a session, and may change the results of a query.
enum ModelEvent {
  case inserted(Instance)
  case deleted(Instance)
  case edited(Instance, Property)
  /// This context has saved.
  case wrote
  /// Another context has saved a change. `nil` stands for any at all.
  case saved(StoredChange?)
}

/// Hears of a session's events, on any thread, with the session's lock held.
protocol ModelListener: AnyObject {
  func hear(_ event: ModelEvent)
}

struct WeakListener {
  weak var listener: (any ModelListener)?
}

extension Session {
  func addListener(_ listener: any ModelListener) {
    listeners.removeAll { $0.listener == nil }
    listeners.append(WeakListener(listener: listener))
  }

  func tell(_ event: @autoclosure () -> ModelEvent) {
    guard !listeners.isEmpty else { return }
    let event: ModelEvent = event()
    for entry in listeners { entry.listener?.hear(event) }
  }
}

extension Session: NamingObservable {
  static func name(of property: AnyKeyPath) -> String? { "ModelContext.hasChanges" }
}
