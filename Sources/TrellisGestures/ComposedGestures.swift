import TrellisCore

extension Gesture {
  /// Returns a gesture in which this one and another go on together.
  nonisolated public func simultaneously<Other: Gesture>(with other: Other) -> SimultaneousGesture<Self, Other> {
    SimultaneousGesture(self, other)
  }

  /// Returns a gesture in which another begins once this one has ended.
  nonisolated public func sequenced<Other: Gesture>(before other: Other) -> SequenceGesture<Self, Other> {
    SequenceGesture(self, other)
  }

  /// Returns a gesture in which another counts only if this one fails.
  nonisolated public func exclusively<Other: Gesture>(before other: Other) -> ExclusiveGesture<Self, Other> {
    ExclusiveGesture(self, other)
  }
}

/// Two gestures that go on together. It ends when both are over, if either succeeded.
public struct SimultaneousGesture<First: Gesture, Second: Gesture> {
  /// The values of those that have one.
  public struct Value {
    public var first: First.Value?
    public var second: Second.Value?
  }

  public var first: First
  public var second: Second

  /// Creates the gesture.
  public init(_ first: First, _ second: Second) {
    self.first = first
    self.second = second
  }
}

extension SimultaneousGesture: Gesture {
  public var body: Never { noBody(Self.self) }

  public func _advance(_ node: _GestureNode, by event: _GestureEvent) -> _GestureOutcome<Value> {
    let one: _GestureOutcome<First.Value> = node.first.advance(first, by: event)
    let other: _GestureOutcome<Second.Value> = node.second.advance(second, by: event)
    let value: Value = Value(first: one.phase.value, second: other.phase.value)
    let phase: GesturePhase<Value> =
      switch (one.standing.isRecognised || other.standing.isRecognised, one.standing.isOver && other.standing.isOver) {
      case (true, true): .ended(value)
      case (true, false): .active(value)
      case (false, true): .failed
      case (false, false): .possible(value.first == nil && value.second == nil ? nil : value)
      }
    return _GestureOutcome(phase, actions: one.actions + other.actions, deadline: earlier(one.deadline, other.deadline))
  }
}

/// One gesture and then another. It fails if either does.
public struct SequenceGesture<First: Gesture, Second: Gesture> {
  /// How far the sequence has got.
  public enum Value {
    case first(First.Value)
    /// The first has ended. The second has no value until it begins.
    case second(First.Value, Second.Value?)
  }

  public var first: First
  public var second: Second

  /// Creates the gesture.
  public init(_ first: First, _ second: Second) {
    self.first = first
    self.second = second
  }
}

extension SequenceGesture: Gesture {
  public var body: Never { noBody(Self.self) }

  public func _advance(_ node: _GestureNode, by event: _GestureEvent) -> _GestureOutcome<Value> {
    let one: _GestureOutcome<First.Value> = node.first.advance(first, by: event)
    guard case .ended(let result) = one.phase else { return one.map(Value.first) }
    let isHandover: Bool = exchange(&node[Bool.self], with: true) == nil
    var event: _GestureEvent = event
    if isHandover {
      guard [.down, .move, .tick].contains(event.kind) else {
        return _GestureOutcome(event.kind == .timeout ? .failed : .active(.second(result, nil)), actions: one.actions)
      }
      // The button is still down, so for the second gesture this is the press.
      event.kind = .down
    }
    let other: _GestureOutcome<Second.Value> = node.second.advance(second, by: event)
    let phase: GesturePhase<Value> =
      switch other.phase {
      case .possible, .active: .active(.second(result, isHandover ? nil : other.phase.value))
      case .ended(let value): .ended(.second(result, value))
      case .failed: .failed
      }
    return _GestureOutcome(phase, actions: one.actions + other.actions, deadline: other.deadline)
  }
}

/// Two gestures of which only one succeeds: the first, if it can.
public struct ExclusiveGesture<First: Gesture, Second: Gesture> {
  /// The value of the one that counts.
  public enum Value {
    case first(First.Value)
    case second(Second.Value)
  }

  public var first: First
  public var second: Second

  /// Creates the gesture.
  public init(_ first: First, _ second: Second) {
    self.first = first
    self.second = second
  }
}

extension ExclusiveGesture: Gesture {
  private struct Progress {
    /// What the second would have done so far.
    var held: [() -> Void] = []
    var hasSecondWon: Bool = false
  }

  public var body: Never { noBody(Self.self) }

  public func _advance(_ node: _GestureNode, by event: _GestureEvent) -> _GestureOutcome<Value> {
    var progress: Progress = node[Progress.self] ?? Progress()
    if progress.hasSecondWon { return node.second.advance(second, by: event).map(Value.second) }
    var one: _GestureOutcome<Value> = node.first.advance(first, by: event).map(Value.first)
    if one.standing.isRecognised { return one }
    var other: _GestureOutcome<Value> = node.second.advance(second, by: event).map(Value.second)
    defer { node[Progress.self] = progress }
    progress.held = other.standing == .failed ? [] : progress.held + other.actions
    guard one.standing == .failed || other.standing.isRecognised && event.overtakes(oneWaitingUntil: one.deadline)
    else {
      one.deadline = earlier(one.deadline, other.deadline)
      return one
    }
    progress.hasSecondWon = true
    other.actions = one.actions + [node.first.abandon] + exchange(&progress.held, with: [])
    return other
  }
}

private func earlier(_ first: Double?, _ second: Double?) -> Double? { [first, second].compactMap { $0 }.min() }

extension SimultaneousGesture.Value: Equatable where First.Value: Equatable, Second.Value: Equatable {}
extension SimultaneousGesture.Value: Hashable where First.Value: Hashable, Second.Value: Hashable {}
extension SimultaneousGesture.Value: Sendable where First.Value: Sendable, Second.Value: Sendable {}
extension SequenceGesture.Value: Equatable where First.Value: Equatable, Second.Value: Equatable {}
extension SequenceGesture.Value: Sendable where First.Value: Sendable, Second.Value: Sendable {}
extension ExclusiveGesture.Value: Equatable where First.Value: Equatable, Second.Value: Equatable {}
extension ExclusiveGesture.Value: Sendable where First.Value: Sendable, Second.Value: Sendable {}
