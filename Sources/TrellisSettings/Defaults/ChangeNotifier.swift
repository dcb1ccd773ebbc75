import Foundation
import Observation
import TrellisCombine
import TrellisCore
import TrellisGraph

/// Tells views and subscribers which keys of one domain have changed.
final class ChangeNotifier: Observable, Sendable {
  struct Audience {
    let subject: PassthroughSubject<Void, Never> = PassthroughSubject()
    var count: Int = 0
  }

  private let registrar: ObservationRegistrar = ObservationRegistrar()
  let audiences: Locked<[String: Audience]> = Locked([:])
  /// Changed on other threads, and waiting for the main queue.
  private let waitingKeys: Locked<Set<String>> = Locked([])

  /// Gives each key a key path, which is what Observation tracks.
  private subscript(key: String) -> String { key }

  /// Makes the body, or other observer, that is running depend on a key.
  func noteRead(of key: String) {
    registrar.access(self, keyPath: \.[key])
  }

  func publisher(for key: String) -> AnyPublisher<Void, Never> {
    Deferred { self.join(key).handleEvents(receiveCancel: { self.leave(key) }) }.eraseToAnyPublisher()
  }

  func announce(_ keys: [String]) {
    // From another thread, the news could fall between a body's read and the start of its tracking.
    if MainQueue.isCurrent { invalidate(keys) } else { invalidateOnMainQueue(keys) }
    for key in keys { audiences.withValue { $0[key]?.subject }?.send() }
  }

  private func invalidate(_ keys: some Sequence<String>) {
    for key in keys { registrar.withMutation(of: self, keyPath: \.[key]) {} }
  }

  private func invalidateOnMainQueue(_ keys: [String]) {
    let isFirst: Bool = waitingKeys.withValue { waiting in
      defer { waiting.formUnion(keys) }
      return waiting.isEmpty
    }
    guard isFirst else { return }
    DispatchQueue.main.async {
      let keys: Set<String> = self.waitingKeys.withValue { waiting in
        defer { waiting = [] }
        return waiting
      }
      self.invalidate(keys)
    }
  }

  private func join(_ key: String) -> PassthroughSubject<Void, Never> {
    audiences.withValue { audiences in
      audiences[key, default: Audience()].count += 1
      return audiences[key, default: Audience()].subject
    }
  }

  private func leave(_ key: String) {
    audiences.withValue { audiences in
      audiences[key]?.count -= 1
      if audiences[key]?.count == 0 { audiences[key] = nil }
    }
  }
}

extension ChangeNotifier: NamingObservable {
  static func name(of property: AnyKeyPath) -> String? {
    (ChangeNotifier()[keyPath: property] as? String).map { "the setting \($0.debugDescription)" }
  }
}
