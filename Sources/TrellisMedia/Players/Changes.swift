import Foundation
import Observation
import TrellisCombine

/// Tells views and publishers, on the main queue, that something about a player or an item may have changed.
final class Changes: Observable, @unchecked Sendable {
  let subject: PassthroughSubject<Void, Never> = PassthroughSubject()
  private let registrar: ObservationRegistrar = ObservationRegistrar()
  private let anything: Bool = true

  /// Has the body that is running run again after a change.
  func track() { registrar.access(self, keyPath: \.anything) }

  func announce() {
    DispatchQueue.main.async {
      self.registrar.withMutation(of: self, keyPath: \.anything) {}
      self.subject.send()
    }
  }
}
