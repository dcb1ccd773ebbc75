import Foundation
import TrellisGraph

/// When and where a session saves by itself.
struct Autosave {
  /// From the first unsaved change. Typing then costs two saves a second at most.
  static let delay: TimeInterval = 0.5
  /// After a failure, if nothing changes meanwhile. It is longer than quitting would wait.
  static let retryDelay: TimeInterval = 10

  var isEnabled: Bool = false
  var queue: DispatchQueue = .main
  fileprivate var isScheduled: Bool = false
  fileprivate var isRetryScheduled: Bool = false
  /// What was last reported, which is not reported again until a save has worked.
  fileprivate var failure: String? = nil
}

/// Keeps a context alive until its changes are saved. Only its session's lock makes that safe.
private struct Unsaved: @unchecked Sendable {
  static let all: Locked<[ObjectIdentifier: Unsaved]> = {
    atexit {
      for unsaved in Unsaved.all.withValue({ Array($0.values) }) { unsaved.session.saveBeforeExit() }
    }
    return Locked([:])
  }()

  let session: Session
  let context: ModelContext?
}

extension Session {
  func setAutosave(_ isEnabled: Bool) {
    autosave.isEnabled = isEnabled
    if !pending.isEmpty { scheduleAutosave() }
  }

  func scheduleAutosave() {
    guard autosave.isEnabled, !autosave.isScheduled else { return }
    autosave.isScheduled = true
    Unsaved.all.withValue { $0[ObjectIdentifier(self)] = Unsaved(session: self, context: context) }
    autosave.queue.asyncAfter(deadline: .now() + Autosave.delay) {
      self.locked { self.autosave.isScheduled = false }
      self.saveAutomatically()
    }
  }

  /// Call without the lock.
  func saveAutomatically() {
    do {
      try saveIfAllowed()
      let finished: Unsaved? = locked {
        autosave.failure = nil
        if !pending.isEmpty { scheduleAutosave() }
        return autosave.isScheduled ? nil : Unsaved.all.withValue { $0.removeValue(forKey: ObjectIdentifier(self)) }
      }
      // The context may be freed with it, and that must not happen under a lock.
      withExtendedLifetime(finished) {}
    } catch {
      locked { noteFailure("\(error)") }
    }
  }

  fileprivate func saveBeforeExit() {
    do {
      try saveIfAllowed()
    } catch {
      Diagnostic(
        summary: "The app has ended with changes that could not be saved. \(error)",
        hint: "Call save() to handle the error in the app."
      ).writeToStandardError()
    }
  }

  private func saveIfAllowed() throws {
    // A transaction saves for itself, and half of one must not be saved.
    if locked({ autosave.isEnabled && journal == nil }) { try save() }
  }

  private func noteFailure(_ reason: String) {
    if exchange(&autosave.failure, with: reason) != reason {
      // There may be no host to show a diagnostic, or none that will update soon.
      Diagnostic(
        summary: "Autosave has failed. \(reason)",
        hint: "The changes are kept, and it tries again. Call save() to handle the error in the app."
      ).writeToStandardError()
    }
    guard !exchange(&autosave.isRetryScheduled, with: true) else { return }
    autosave.queue.asyncAfter(deadline: .now() + Autosave.retryDelay) {
      self.locked { self.autosave.isRetryScheduled = false }
      self.saveAutomatically()
    }
  }
}
