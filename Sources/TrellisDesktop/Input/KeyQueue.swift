import TrellisCanvas
import TrellisFoundation

/// A key going down or coming up. It holds a reference to GDK's event, so that it can wait.
final class KeyStroke {
  let event: Handle?
  let value: UInt32
  let code: UInt32
  let state: UInt32
  let isDown: Bool

  init(_ event: Handle?, value: UInt32, code: UInt32, state: UInt32, isDown: Bool) {
    self.event = event.map(GDK.eventRef)
    self.value = value
    self.code = code
    self.state = state
    self.isDown = isDown
  }

  deinit {
    event.map(GDK.eventUnref)
  }
}

/// Lets a screen reader see each key first, and keep those that are its own commands.
///
/// The app cannot block until it answers, since the screen reader asks the app questions in the meantime.
@MainActor
final class KeyQueue {
  /// Returns false if the key needs no offering. Otherwise it calls back later with whether the key was kept.
  var offer: (KeyStroke, _ answer: @escaping @MainActor (Bool) -> Void) -> Bool = { _, _ in false }
  var deliver: (KeyStroke) -> Void = { _ in }
  /// The first is on offer.
  private var waiting: [KeyStroke] = []

  func add(_ stroke: KeyStroke) {
    waiting.append(stroke)
    if waiting.count == 1 { advance() }
  }

  /// One at a time, since a key may move the focus to a field whose keys are secret.
  private func advance() {
    while let first: KeyStroke = waiting.first {
      let isOffered: Bool = offer(first) { [weak self] isKept in
        if !isKept { self?.deliver(first) }
        self?.waiting.removeFirst()
        self?.advance()
      }
      if isOffered { return }
      deliver(first)
      waiting.removeFirst()
    }
  }
}
