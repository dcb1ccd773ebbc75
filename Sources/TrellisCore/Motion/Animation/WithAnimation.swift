import Foundation

/// When an animation counts as complete.
public enum AnimationCompletionCriteria: Hashable, Sendable {
  /// When it seems over, though a spring may still be settling.
  case logicallyComplete
  /// When nothing moves any more.
  case removed
}

/// Calls an action when nothing holds it any more. A transaction holds it, and then each run that the transaction starts.
final class Completion: @unchecked Sendable {
  let criteria: AnimationCompletionCriteria
  private let action: @MainActor () -> Void

  init(_ criteria: AnimationCompletionCriteria, action: @escaping @MainActor () -> Void) {
    self.criteria = criteria
    self.action = action
  }

  deinit {
    guard Thread.isMainThread || AnimationClock.isOnMainQueue else { return DispatchQueue.main.async(execute: action) }
    MainActor.assumeIsolated { [action] in
      if let clock = AnimationClock.updating { clock.completed.append(action) } else { action() }
    }
  }
}

extension Transaction {
  private enum AnimationKey: TransactionKey {
    static var defaultValue: Animation? { nil }
  }

  private enum DisablingKey: TransactionKey {
    static var defaultValue: Bool { false }
  }

  private enum ContinuousKey: TransactionKey {
    static var defaultValue: Bool { false }
  }

  private enum CompletionsKey: TransactionKey {
    static var defaultValue: [Completion] { [] }
  }

  /// Creates a transaction with an animation, or with `nil` one that has none.
  public init(animation: Animation?) {
    self.init()
    self.animation = animation
  }

  /// How the change is animated.
  public var animation: Animation? {
    get { self[AnimationKey.self] }
    set { self[AnimationKey.self] = newValue }
  }

  /// Whether `animation(_:value:)` leaves the transaction as it is.
  public var disablesAnimations: Bool {
    get { self[DisablingKey.self] }
    set { self[DisablingKey.self] = newValue }
  }

  /// Whether the change is one of a series, as during a drag.
  public var isContinuous: Bool {
    get { self[ContinuousKey.self] }
    set { self[ContinuousKey.self] = newValue }
  }

  var completions: [Completion] {
    get { self[CompletionsKey.self] }
    set { self[CompletionsKey.self] = newValue }
  }

  /// Has an action called once, when this transaction has been let go and all that it animated is complete.
  public mutating func addAnimationCompletion(
    criteria: AnimationCompletionCriteria = .logicallyComplete, _ completion: @escaping () -> Void
  ) {
    nonisolated(unsafe) let completion: () -> Void = completion
    completions.append(Completion(criteria) { completion() })
  }
}

/// Runs `body`, and animates what its writes to state change.
public func withAnimation<Result>(_ animation: Animation? = .default, _ body: () throws -> Result) rethrows -> Result {
  try withTransaction(Transaction(animation: animation), body)
}

/// Runs `body`, animates what it changes, and then calls `completion` once: straight away if nothing is animated.
public func withAnimation<Result>(
  _ animation: Animation? = .default, completionCriteria: AnimationCompletionCriteria = .logicallyComplete,
  _ body: () throws -> Result, completion: @escaping () -> Void
) rethrows -> Result {
  var transaction: Transaction = Transaction(animation: animation)
  transaction.completions = Transaction.current.completions
  transaction.addAnimationCompletion(criteria: completionCriteria, completion)
  return try withTransaction(transaction, body)
}

extension Binding {
  /// Returns a binding whose writes are animated.
  public func animation(_ animation: Animation? = .default) -> Binding<Value> {
    var animated: Transaction = transaction
    animated.animation = animation
    return transaction(animated)
  }
}
