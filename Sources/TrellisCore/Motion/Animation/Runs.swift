import Foundation

/// The animations that are running on one value.
///
/// The value itself is already final. Each run says how much of its change is still to come, and what is shown is the
/// value less all of that. So runs add up, and a change that is not animated passes straight through.
@MainActor
final class Runs<Vector: VectorArithmetic> {
  private struct Run {
    var animation: Animation
    let start: Double
    var change: Vector
    var context: AnimationContext<Vector>
    var hold: CompletionHold?

    /// `nil` once the run is over.
    mutating func remainder(at now: Double) -> Vector? {
      let made: Vector? = animation.animate(value: change, time: max(0, now - start), context: &context)
      if context.isLogicallyComplete { hold?.completions.removeAll { $0.criteria == .logicallyComplete } }
      return made.flatMap { $0.magnitudeSquared.isFinite ? change - $0 : nil }
    }
  }

  /// A drag that animates each step would otherwise pile up runs without limit.
  private static var limit: Int { 64 }

  private var runs: [Run] = []

  /// Adds a run, unless the transaction has no animation.
  func add(_ change: Vector, in transaction: Transaction, on clock: AnimationClock) {
    guard let animation = transaction.animation, change.magnitudeSquared.isFinite else { return }
    if animation.isEndless { clock.noteEndlessRun() }
    var new: Run = Run(
      animation: animation, start: clock.now, change: change, context: AnimationContext(environment: clock.environment),
      hold: clock.hold(transaction.completions))
    if case .custom = animation.form, var last = runs.last,
      animation.shouldMerge(
        previous: last.animation, value: last.change, time: clock.now - last.start, context: &last.context)
    {
      (last.animation, last.change, last.hold) = (animation, last.change + change, new.hold)
      runs[runs.count - 1] = last
      return
    }
    var kept: [Run] = []
    for (index, var run) in runs.enumerated() {
      let isSpring: Bool = animation.takesOverSprings && run.animation.takesOverSprings
      // Parts of one change must stay apart, since some cancel others.
      let isEnded: Bool = run.animation.isEndless && run.start < clock.now
      guard isSpring || isEnded || runs.count - index >= Self.limit else {
        kept.append(run)
        continue
      }
      guard let remainder = run.remainder(at: clock.now) else { continue }
      new.change += remainder
      if isSpring,
        let velocity = run.animation.velocity(value: run.change, time: clock.now - run.start, context: run.context)
      {
        new.context.initialVelocity = (new.context.initialVelocity ?? .zero) + velocity
      }
    }
    runs = kept + [new]
  }

  /// Ends the endless runs that a change with no animation undoes.
  func stop(undoneBy change: Vector) {
    runs.removeAll { $0.animation.isEndless && ($0.change + change).magnitudeSquared <= change.magnitudeSquared * 1e-6 }
  }

  /// How much is still to come, or `nil` once all is over.
  func remainder(at now: Double) -> Vector? {
    var (total, index): (Vector?, Int) = (nil, 0)
    while index < runs.count {
      if let remainder = runs[index].remainder(at: now) {
        (total, index) = (total.map { $0 + remainder } ?? remainder, index + 1)
      } else {
        runs.remove(at: index)
      }
    }
    return total
  }
}

@MainActor
extension Optional {
  /// How much is still to come. Until that is `nil`, the running rule runs again in each frame.
  mutating func remainder<Vector>(on clock: AnimationClock) -> Vector? where Wrapped == Runs<Vector> {
    guard let remainder = self?.remainder(at: clock.now) else {
      self = nil
      return nil
    }
    clock.awaitFrame()
    return remainder
  }

  mutating func add<Vector>(_ change: Vector, in transaction: Transaction, on clock: AnimationClock)
  where Wrapped == Runs<Vector> {
    guard transaction.animation != nil else { return self?.stop(undoneBy: change) ?? () }
    if self == nil { self = Runs() }
    self?.add(change, in: transaction, on: clock)
  }
}

/// Remembers a value from drawing to drawing, and animates its changes.
@MainActor
struct Tween<Vector: VectorArithmetic> {
  private var last: Vector? = nil
  var runs: Runs<Vector>? = nil

  /// Returns the value as it is to be shown now, or `nil` if that is the value itself. Call it from a rule.
  mutating func present(_ value: Vector, on clock: AnimationClock, transaction: () -> Transaction?) -> Vector? {
    if let old = exchange(&last, with: value), old != value {
      // A plain write takes hold of a value that is moving, as a drag does.
      if let transaction = transaction(), transaction.animation != nil {
        runs.add(value - old, in: transaction, on: clock)
      } else {
        runs = nil
      }
    }
    return runs == nil ? nil : runs.remainder(on: clock).map { value - $0 }
  }

  /// The same, for a value that an element draws.
  mutating func present<Value: Animatable>(_ value: Value, in element: Element) -> Value
  where Value.AnimatableData == Vector {
    Vector.self == EmptyAnimatableData.self ? value : present(whole: value, on: element.clock) { element.transaction }
  }

  mutating func present<Value: Animatable>(
    whole value: Value, on clock: AnimationClock, transaction: () -> Transaction?
  )
    -> Value where Value.AnimatableData == Vector
  {
    var wasMoving: Bool = runs != nil
    let data: Vector? = present(value.animatableData, on: clock) {
      let transaction: Transaction? = transaction()
      wasMoving = transaction?.animation != nil
      return transaction
    }
    guard data != nil || wasMoving else { return value }
    // Apps learn that an animation is over from its last value being set. A setter may round, so that copy is not shown.
    var shown: Value = value
    shown.animatableData = data ?? value.animatableData
    return data == nil ? value : shown
  }
}
