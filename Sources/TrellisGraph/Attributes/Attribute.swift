/// A handle to a value in a graph.
///
/// Reading `value` inside a rule makes that rule depend on it. The handle does not keep the attribute alive, and
/// using it after its subgraph is freed stops the program with a message.
public struct Attribute<Value>: Hashable {
  @usableFromInline let base: AnyAttribute

  @inlinable
  init(_ node: Node) {
    base = AnyAttribute(node)
  }

  /// The current value, computed now if need be.
  @inlinable public var value: Value {
    @inline(__always) get {
      let engine: Engine = base.checkedEngine()
      guard engine.isTracking else { return valueWithNoReader(engine) }
      engine.readInRule(base)
      return base.node.value(Value.self).record
    }
  }

  /// The current value, read without making the running rule depend on it.
  public var untrackedValue: Value { base.checkedEngine().withoutTracking { value } }

  /// Whether the attribute has yet to be freed.
  @inlinable package var isAlive: Bool { base.isAlive }

  /// The name that the attribute was given, or else a description of its rule.
  public var name: String { base.name }

  /// Makes the rule run again when next read, because something outside the graph has changed. This counts as a write.
  public func invalidate() {
    base.checkedEngine().invalidate(base.node)
  }

  @inlinable
  func valueWithNoReader(_ engine: Engine) -> Value {
    let (read, isFreed): (Engine.Read, Bool) = engine.beginRead(base)
    if isFreed { Misuse.freedAttribute() }
    defer { engine.endRead(read) }
    return base.node.value(Value.self).record
  }

  /// Has a barrier run in the next update even if nothing reads it. After that, marking keeps it current.
  package func schedule() {
    let engine: Engine = base.checkedEngine()
    precondition(base.node.has(.barrier), "Only barriers are queued.")
    engine.record.queue.push(base.node)
  }
}
