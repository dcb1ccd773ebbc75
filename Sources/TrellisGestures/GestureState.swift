import TrellisCore

/// State that a gesture sets as it goes, and that returns to its first value however the gesture ends.
@propertyWrapper
public struct GestureState<Value>: DynamicProperty {
  /// `nil` at rest.
  @State private var value: Value?
  private let initialValue: Value
  private let prepareReset: (Value, inout Transaction) -> Void

  /// Creates the state.
  public init(wrappedValue: Value) {
    self.init(wrappedValue: wrappedValue) { _, _ in }
  }

  /// Creates state that is reset with a transaction.
  public init(wrappedValue: Value, resetTransaction: Transaction) {
    self.init(wrappedValue: wrappedValue) { _, transaction in transaction = resetTransaction }
  }

  /// Creates state that is reset with a transaction, which `reset` makes from the last value.
  public init(wrappedValue: Value, reset: @escaping (Value, inout Transaction) -> Void) {
    initialValue = wrappedValue
    prepareReset = reset
  }

  /// Creates the state.
  public init(initialValue: Value) {
    self.init(wrappedValue: initialValue)
  }

  /// Creates state that is reset with a transaction.
  public init(initialValue: Value, resetTransaction: Transaction) {
    self.init(wrappedValue: initialValue, resetTransaction: resetTransaction)
  }

  /// Creates state that is reset with a transaction, which `reset` makes from the last value.
  public init(initialValue: Value, reset: @escaping (Value, inout Transaction) -> Void) {
    self.init(wrappedValue: initialValue, reset: reset)
  }

  /// The current value.
  public var wrappedValue: Value { value ?? initialValue }
  /// The state itself, for `updating`.
  public var projectedValue: GestureState<Value> { self }

  fileprivate func update(_ body: (inout Value, inout Transaction) -> Void) {
    var (new, transaction): (Value, Transaction) = (wrappedValue, Transaction())
    transaction.isContinuous = true
    body(&new, &transaction)
    withTransaction(transaction) { value = .some(new) }
  }

  fileprivate func reset() {
    var transaction: Transaction = Transaction()
    prepareReset(wrappedValue, &transaction)
    withTransaction(transaction) { value = .none }
  }
}

extension GestureState where Value: ExpressibleByNilLiteral {
  /// Creates state that is `nil` at rest.
  public init() {
    self.init(wrappedValue: nil)
  }

  /// Creates state that is `nil` at rest, and is reset with a transaction.
  public init(resetTransaction: Transaction) {
    self.init(wrappedValue: nil, resetTransaction: resetTransaction)
  }

  /// Creates state that is `nil` at rest, and is reset with a transaction that `reset` makes from the last value.
  public init(reset: @escaping (Value, inout Transaction) -> Void) {
    self.init(wrappedValue: nil, reset: reset)
  }
}

extension GestureState: @unchecked Sendable where Value: Sendable {}

extension Gesture {
  /// Has `body` set some state from each of the gesture's values.
  nonisolated public func updating<State>(
    _ state: GestureState<State>, body: @escaping (Value, inout State, inout Transaction) -> Void
  ) -> GestureStateGesture<Self, State> {
    GestureStateGesture(base: self, state: state, update: body)
  }
}

/// A gesture that sets some state as it goes.
public struct GestureStateGesture<Base: Gesture, State> {
  fileprivate let base: Base
  fileprivate let state: GestureState<State>
  fileprivate let update: (Base.Value, inout State, inout Transaction) -> Void
}

extension GestureStateGesture: Gesture {
  public var body: Never { noBody(Self.self) }

  public func _advance(_ node: _GestureNode, by event: _GestureEvent) -> _GestureOutcome<Base.Value> {
    var outcome: _GestureOutcome<Base.Value> = node.first.advance(base, by: event)
    guard !outcome.standing.isOver, let value = outcome.phase.value else { return outcome }
    outcome.actions.append {
      node.cleanUp = state.reset
      state.update { update(value, &$0, &$1) }
    }
    return outcome
  }
}
