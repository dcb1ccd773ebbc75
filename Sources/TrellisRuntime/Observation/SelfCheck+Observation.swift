@_spi(SwiftUI) import Observation
import Synchronization

extension SelfCheck {
  /// An object that counts what a tracking of its one property is told.
  private final class Subject: Observable, Sendable {
    let registrar: ObservationRegistrar = ObservationRegistrar()
    let willSetCount: Atomic<Int> = Atomic(0)
    let didSetCount: Atomic<Int> = Atomic(0)
    let namesChanges: Atomic<Bool> = Atomic(false)
    let handle: Mutex<ObservationTracking?> = Mutex(nil)
    var property: Void { () }

    /// The count of calls before a change, and of those after one.
    var calls: (Int, Int) { (willSetCount.load(ordering: .relaxed), didSetCount.load(ordering: .relaxed)) }

    init() {
      withObservationTracking {
        registrar.access(self, keyPath: \.property)
      } willSet: { _ in
        self.willSetCount.add(1, ordering: .relaxed)
      } didSet: { fired in
        self.didSetCount.add(1, ordering: .relaxed)
        self.namesChanges.store(fired.changed == \Subject.property, ordering: .relaxed)
        self.handle.withLock { $0 = fired }
      }
    }

    func willSet() { registrar.willSet(self, keyPath: \.property) }
    func didSet() { registrar.didSet(self, keyPath: \.property) }
    func takeHandle() -> ObservationTracking? { handle.withLock { $0.take() } }
  }

  /// What `Tracking` needs of Observation's SPI.
  static let observation: Void = {
    let subject: Subject = Subject()
    subject.willSet()
    require(subject.calls == (1, 0), otherwise: "Observation does not call back before a change")
    subject.didSet()
    require(subject.calls == (1, 1), otherwise: "Observation does not call back after a change")
    require(subject.namesChanges.load(ordering: .relaxed), otherwise: "Observation does not say which property changed")
    // With no `willSet` first, as when a tracking's sentinel changes.
    subject.didSet()
    require(subject.calls == (1, 2), otherwise: "Observation ends a tracking that was not cancelled")
    subject.takeHandle()?.cancel()
    subject.didSet()
    require(subject.calls == (1, 2), otherwise: "Observation does not end a tracking that was cancelled")
  }()

  /// Apart, because `Mirror` is slow and only the inspector needs it.
  static let observedProperties: Void = {
    let subject: Subject = Subject()
    subject.didSet()
    let handle: ObservationTracking? = subject.takeHandle()
    require(
      handle?.properties == [\Subject.property], otherwise: "Observation keeps a tracking's properties elsewhere")
    handle?.cancel()
  }()
}
