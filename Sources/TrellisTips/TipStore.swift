import SwiftUI
import Synchronization

/// Holds the state of the tips, saves it in the app's settings, and tells views and streams of changes.
final class TipStore: Observable, Sendable {
  private static let key: String = "Trellis.tips"
  private static let active: Mutex<TipStore> = Mutex(TipStore(defaults: .standard))

  /// Tests replace it, to stand for another run.
  static var current: TipStore {
    get { active.withLock { $0 } }
    set { active.withLock { $0 = newValue } }
  }

  /// `UserDefaults` is safe on any thread.
  nonisolated(unsafe) private let defaults: UserDefaults
  private let storage: Mutex<TipState>
  private let listeners: Mutex<[UUID: @Sendable () -> Void]> = Mutex([:])
  private let registrar: ObservationRegistrar = ObservationRegistrar()

  init(defaults: UserDefaults) {
    self.defaults = defaults
    let saved: TipState.Saved? = defaults.data(forKey: Self.key).flatMap {
      try? JSONDecoder().decode(TipState.Saved.self, from: $0)
    }
    storage = Mutex(TipState(saved: saved ?? TipState.Saved()))
  }

  var state: TipState {
    registrar.access(self, keyPath: \.state)
    return storage.withLock { $0 }
  }

  func change(_ edit: (inout TipState) -> Void) {
    let (old, new): (TipState, TipState) = storage.withLock { state in
      let old: TipState = state
      edit(&state)
      return (old, state)
    }
    guard old != new else { return }
    if old.saved != new.saved { save() }
    registrar.withMutation(of: self, keyPath: \.state) {}
    for listener in listeners.withLock({ Array($0.values) }) { listener() }
  }

  /// Gives what `read` returns, now and whenever that changes.
  func updates<Value: Equatable & Sendable>(_ read: @escaping @Sendable () -> Value) -> AsyncStream<Value> {
    AsyncStream { continuation in
      let last: Mutex<Value?> = Mutex(nil)
      let listener: @Sendable () -> Void = {
        let value: Value = read()
        last.withLock {
          if $0 != value { continuation.yield(value) }
          $0 = value
        }
      }
      let id: UUID = UUID()
      listeners.withLock { $0[id] = listener }
      continuation.onTermination = { _ in self.listeners.withLock { $0[id] = nil } }
      listener()
    }
  }

  /// Writing calls the app's observers, so no lock may be held. A write that a change overtook is redone.
  private func save() {
    var written: TipState.Saved? = nil
    while case let saved = storage.withLock(\.saved), saved != written {
      defaults.set(try? JSONEncoder().encode(saved), forKey: Self.key)
      written = saved
    }
  }
}
