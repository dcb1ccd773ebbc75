import TrellisCore

/// Something that recognises a pattern in the pointer's input, and gives values as it goes.
@MainActor @preconcurrency
public protocol Gesture<Value> {
  associatedtype Value = Body.Value
  associatedtype Body: Gesture

  /// The gestures that this one is made of.
  var body: Body { get }

  /// Hears one event. A gesture with a body leaves this out.
  func _advance(_ node: _GestureNode, by event: _GestureEvent) -> _GestureOutcome<Value>
}

extension Gesture where Value == Body.Value {
  public func _advance(_ node: _GestureNode, by event: _GestureEvent) -> _GestureOutcome<Body.Value> {
    node.first.advance(node.installed(self).body, by: event)
  }
}

extension Never: Gesture {
  public typealias Value = Never
}

extension Optional: Gesture where Wrapped: Gesture {
  public typealias Value = Wrapped.Value

  public var body: Never { noBody(Self.self) }

  public func _advance(_ node: _GestureNode, by event: _GestureEvent) -> _GestureOutcome<Wrapped.Value> {
    map { node.first.advance($0, by: event) } ?? _GestureOutcome(.failed)
  }
}

/// A gesture of any type that gives `Value`.
public struct AnyGesture<Value> {
  private let base: any Gesture<Value>

  /// Wraps a gesture.
  public init<Base: Gesture>(_ gesture: Base) where Base.Value == Value {
    base = gesture
  }
}

extension AnyGesture: Gesture {
  public var body: Never { noBody(Self.self) }

  public func _advance(_ node: _GestureNode, by event: _GestureEvent) -> _GestureOutcome<Value> {
    node.first.advance(base, by: event)
  }
}
