import TrellisCore

extension Gesture {
  /// Calls `action` when the gesture succeeds. It is not called for one that fails or is cancelled.
  nonisolated public func onEnded(_ action: @escaping (Value) -> Void) -> _EndedGesture<Self> {
    _EndedGesture(base: self, action: action)
  }

  /// Calls `action` with each new value until the gesture ends.
  nonisolated public func onChanged(_ action: @escaping (Value) -> Void) -> _ChangedGesture<Self>
  where Value: Equatable {
    _ChangedGesture(base: self, action: action)
  }

  /// Returns a gesture whose values are made from this one's.
  nonisolated public func map<New>(_ body: @escaping (Value) -> New) -> _MapGesture<Self, New> {
    _MapGesture(base: self, transform: body)
  }

  /// Returns a gesture that begins only while some keys are held.
  nonisolated public func modifiers(_ modifiers: EventModifiers) -> _ModifiersGesture<Self> {
    _ModifiersGesture(base: self, modifiers: modifiers)
  }

  /// Calls `action` with true at the first value, and then with false when the gesture is over, however that comes.
  nonisolated package func onUnderWay(isEscapable: Bool = false, _ action: @escaping (Bool) -> Void)
    -> UnderWayGesture<Self>
  {
    UnderWayGesture(base: self, isEscapable: isEscapable, action: action)
  }
}

/// What `onEnded` returns.
public struct _EndedGesture<Base: Gesture> {
  fileprivate let base: Base
  fileprivate let action: (Base.Value) -> Void
}

extension _EndedGesture: Gesture {
  public var body: Never { noBody(Self.self) }

  public func _advance(_ node: _GestureNode, by event: _GestureEvent) -> _GestureOutcome<Base.Value> {
    var outcome: _GestureOutcome<Base.Value> = node.first.advance(base, by: event)
    if case .ended(let value) = outcome.phase { outcome.actions.append { action(value) } }
    return outcome
  }
}

/// What `onChanged` returns.
public struct _ChangedGesture<Base: Gesture> where Base.Value: Equatable {
  fileprivate let base: Base
  fileprivate let action: (Base.Value) -> Void
}

extension _ChangedGesture: Gesture {
  public var body: Never { noBody(Self.self) }

  public func _advance(_ node: _GestureNode, by event: _GestureEvent) -> _GestureOutcome<Base.Value> {
    var outcome: _GestureOutcome<Base.Value> = node.first.advance(base, by: event)
    // In an array, since the value may itself be an optional.
    if !outcome.standing.isOver, let value = outcome.phase.value, [value] != node[[Base.Value].self] {
      node[[Base.Value].self] = [value]
      outcome.actions.append { action(value) }
    }
    return outcome
  }
}

/// What `map` returns.
public struct _MapGesture<Base: Gesture, Value> {
  fileprivate let base: Base
  fileprivate let transform: (Base.Value) -> Value
}

extension _MapGesture: Gesture {
  public var body: Never { noBody(Self.self) }

  public func _advance(_ node: _GestureNode, by event: _GestureEvent) -> _GestureOutcome<Value> {
    node.first.advance(base, by: event).map(transform)
  }
}

/// What `modifiers` returns.
public struct _ModifiersGesture<Base: Gesture> {
  fileprivate let base: Base
  fileprivate let modifiers: EventModifiers
}

extension _ModifiersGesture: Gesture {
  public var body: Never { noBody(Self.self) }

  public func _advance(_ node: _GestureNode, by event: _GestureEvent) -> _GestureOutcome<Base.Value> {
    // As in a shortcut, Control stands for Command.
    func canonical(_ keys: EventModifiers) -> EventModifiers {
      keys.contains(.command) ? keys.subtracting(.command).union(.control) : keys
    }
    guard canonical(event.modifiers).isSuperset(of: canonical(modifiers)) else { return _GestureOutcome(.failed) }
    return node.first.advance(base, by: event)
  }
}

package struct UnderWayGesture<Base: Gesture> {
  fileprivate let base: Base
  fileprivate let isEscapable: Bool
  fileprivate let action: (Bool) -> Void
}

extension UnderWayGesture: Gesture {
  package var body: Never { noBody(Self.self) }

  package func _advance(_ node: _GestureNode, by event: _GestureEvent) -> _GestureOutcome<Base.Value> {
    var outcome: _GestureOutcome<Base.Value> = node.first.advance(base, by: event)
    guard outcome.phase.value != nil else { return outcome }
    func begin() {
      node.isEscapable = isEscapable
      if exchange(&node.cleanUp, with: { [action] in action(false) }) == nil { action(true) }
    }
    outcome.actions.insert(begin, at: 0)
    if outcome.standing == .ended { outcome.actions.append { node.cleanUp.take()?() } }
    return outcome
  }
}
