import TrellisCore

/// How far a gesture has got.
enum GesturePhase<Value> {
  /// It is undecided. A long press has a value already.
  case possible(Value?)
  case active(Value)
  case ended(Value)
  case failed

  var value: Value? {
    switch self {
    case .possible(let value): value
    case .active(let value), .ended(let value): value
    case .failed: .none
    }
  }

  var standing: Standing {
    switch self {
    case .possible: .possible
    case .active: .active
    case .ended: .ended
    case .failed: .failed
    }
  }

  func map<New>(_ transform: (Value) -> New) -> GesturePhase<New> {
    switch self {
    case .possible(let value): .possible(value.map(transform))
    case .active(let value): .active(transform(value))
    case .ended(let value): .ended(transform(value))
    case .failed: .failed
    }
  }
}

/// What a gesture makes of an event.
public struct _GestureOutcome<Value> {
  var phase: GesturePhase<Value>
  /// The app's callbacks. They wait, and are dropped if another gesture wins.
  var actions: [() -> Void]
  /// When it must hear a tick.
  var deadline: Double?

  init(_ phase: GesturePhase<Value>, actions: [() -> Void] = [], deadline: Double? = nil) {
    self.phase = phase
    self.actions = actions
    self.deadline = deadline
  }

  var standing: Standing { phase.standing }

  func map<New>(_ transform: (Value) -> New) -> _GestureOutcome<New> {
    _GestureOutcome<New>(phase.map(transform), actions: actions, deadline: deadline)
  }
}
