import Foundation

/// One step of the input that gestures follow.
public struct _GestureEvent {
  enum Kind: Equatable {
    case down, move, up
    /// The button is still down, and a deadline has come.
    case tick
    /// No further press has followed a release.
    case timeout
    /// All of the pinch so far.
    case pinch(magnification: CGFloat, rotation: Angle)
    case pinchEnd
  }

  /// How far the pointer can stray during a click.
  static let slop: CGFloat = 10

  var kind: Kind
  /// In the window.
  var location: CGPoint
  /// By the host's clock, in seconds.
  var time: Double
  let modifiers: EventModifiers

  var isPinch: Bool { if case .pinch = kind { true } else { kind == .pinchEnd } }

  /// Whether what this event makes a gesture recognise need not wait for an undecided one that comes before it.
  ///
  /// A pointer that is held still would never make a tap or a drag fail, nor a pinch a rotation.
  func overtakes(oneWaitingUntil deadline: Double?) -> Bool { isPinch || kind == .tick && deadline == nil }
}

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

/// A phase without its value.
enum Standing {
  case possible, active, ended, failed

  var isRecognised: Bool { self == .active || self == .ended }
  var isOver: Bool { self == .ended || self == .failed }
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

extension CGPoint {
  func distance(from other: CGPoint) -> CGFloat { hypot(x - other.x, y - other.y) }
}
