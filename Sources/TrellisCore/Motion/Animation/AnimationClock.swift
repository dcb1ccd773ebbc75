import Foundation
import TrellisGraph

/// A host's time, and the change that is being shown.
///
/// A drawing that is part-way through an animation reads `frames`, so the next frame redraws it and nothing else. When a
/// frame goes by in which none has, the clock stops asking for frames.
@MainActor
package final class AnimationClock {
  /// The clock of the host that is updating.
  static var updating: AnimationClock? = nil

  /// The time of the frame on show, in seconds.
  package private(set) var now: Double = 0
  /// What a test's clock says. `nil` follows real time.
  package var manualTime: Double?
  /// Whether anything needs the next frame.
  package private(set) var isRunning: Bool = false

  /// `nil` unless writes are being shown. A scroll, a resize or a frame animates nothing new.
  var change: Change? = nil
  /// Until an animation has been asked for, removing a view need not prepare for one.
  var isInUse: Bool = false
  var hasSelfAnimatingTransitions: Bool = false
  var hasIdentityTransitions: Bool = false
  /// The actions of completions that have been let go during the update.
  var completed: [@MainActor () -> Void] = []
  /// Scopes that act on every change.
  var constantScopes: WeakList<TransactionScope> = WeakList()
  var environment: EnvironmentValues = EnvironmentValues()
  package let timers: ClockTimers

  /// Where animations have started that never end.
  private(set) var restless: Set<Subgraph> = []

  private weak var graph: Graph?
  private let frames: Input<Int>
  private var holds: WeakList<CompletionHold> = WeakList()

  init(isManual: Bool, in graph: Graph, wake: @escaping @Sendable () -> Void) {
    self.graph = graph
    manualTime = isManual ? 0 : nil
    frames = graph.input(0, name: "animation clock")
    timers = ClockTimers(wake: isManual ? nil : wake)
  }

  /// The time as it is, which may be later than the frame on show.
  package var time: Double { manualTime ?? Double(DispatchTime.now().uptimeNanoseconds) / 1e9 }
  /// Whether some action waits for an animation to end.
  package var hasCompletions: Bool { holds.members.contains { !$0.completions.isEmpty } }

  /// Has the running rule run again in the next frame.
  package func awaitFrame() {
    _ = frames.value
    isRunning = true
  }

  /// Moves on to the present, however long ago the last frame was. Returns whether anything depends on that.
  func tick(unlessWithin interval: Double) -> Bool {
    let time: Double = time
    guard isRunning, time > now + interval else { return false }
    (now, isRunning) = (time, false)
    frames.value &+= 1
    return true
  }

  /// Call from the rule that starts an animation which never ends.
  func noteEndlessRun() {
    guard let subgraph: Subgraph = graph?.runningSubgraph else { return }
    if restless.count.nonzeroBitCount == 1 { restless = restless.filter(\.isAlive) }
    restless.insert(subgraph)
  }

  /// Call before an animation starts. A clock that is still has not kept up with the time.
  func catchUp() {
    if !isRunning { now = time }
  }

  func begin(_ transaction: Transaction, firstNewIdentity: Int) {
    catchUp()
    if transaction.animation != nil { isInUse = true }
    change = Change(
      transaction, firstNewIdentity: firstNewIdentity,
      mayAnimate: transaction.animation != nil || hasSelfAnimatingTransitions || !constantScopes.isEmpty)
  }

  func hold(_ completions: [Completion]) -> CompletionHold? {
    guard !completions.isEmpty else { return nil }
    let hold: CompletionHold = CompletionHold(completions)
    holds.append(hold)
    return hold
  }

  /// A view that is no longer drawn never sees its animation end, so once all is still, everything counts as complete.
  func releaseHoldsIfStill() {
    guard !isRunning, !holds.isEmpty else { return }
    for hold in exchange(&holds, with: WeakList()).members { hold.completions = [] }
  }

  private nonisolated static let mainQueueKey: DispatchSpecificKey<Bool> = {
    let key: DispatchSpecificKey<Bool> = DispatchSpecificKey()
    DispatchQueue.main.setSpecific(key: key, value: true)
    return key
  }()

  /// The main queue need not be on the main thread.
  nonisolated static var isOnMainQueue: Bool { DispatchQueue.getSpecific(key: mainQueueKey) == true }
}

/// One run's share in the completions of its transaction.
final class CompletionHold {
  var completions: [Completion]

  init(_ completions: [Completion]) {
    self.completions = completions
  }
}

extension ViewServices {
  package var clock: AnimationClock { self[AnimationClock.self] }
}

// What the removal of a view needs to know.
extension ViewServices {
  var mayBeginExits: Bool { clock.isInUse && clock.change != nil }

  /// A scope may yet find that its value has changed.
  func mayAnimateRemoval(isInScope: Bool) -> Bool { clock.change.map { $0.mayAnimate || isInScope } ?? false }

  func hasEndlessAnimation(in subgraphs: [Subgraph]) -> Bool { !clock.restless.isDisjoint(with: subgraphs) }
}
