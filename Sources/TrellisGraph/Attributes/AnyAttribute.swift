/// A handle to an attribute of any type.
public struct AnyAttribute: Hashable {
  @usableFromInline let address: Address<NodeRecord>
  @usableFromInline let generation: UInt32

  @inlinable
  init(_ node: Node) {
    address = Address(node)
    generation = node.record.generation
  }

  /// Erases the type of `attribute`.
  @inlinable
  public init<Value>(_ attribute: Attribute<Value>) {
    self = attribute.base
  }

  @_transparent @usableFromInline var node: Node { address.ref }

  /// Whether the attribute has yet to be freed.
  @_transparent @usableFromInline package var isAlive: Bool { node.slotGeneration == generation }

  /// The name that the attribute was given, or else a description of its rule.
  public var name: String {
    _ = checkedEngine()
    return node.name
  }

  /// Whether a rule of this attribute's graph is running on the calling thread. Safe to ask from any thread.
  package var isInUpdatingGraph: Bool {
    guard let engine = ThreadState.current.record.engine, engine.record.isUpdating else { return false }
    return isAlive && node.engine == engine
  }

  @_transparent @usableFromInline
  func checkedEngine() -> Engine {
    guard _fastPath(isAlive) else { Misuse.freedAttribute() }
    return node.engine
  }
}

extension AnyAttribute {
  /// The attribute with its type again, which must be `Value`.
  @inlinable
  package func typed<Value>() -> Attribute<Value> {
    _ = checkedEngine()
    precondition(hasValueType(Value.self))
    return Attribute(node)
  }

  @usableFromInline
  func hasValueType(_ type: Any.Type) -> Bool { node.record.kind.record.valueType == type }
}

extension AnyAttribute {
  /// Brings the attribute up to date, and has the running rule, if there is one, depend on it.
  package func track() {
    let engine: Engine = checkedEngine()
    if engine.isTracking { engine.readInRule(self) } else { engine.endRead(engine.beginRead(self).read) }
  }

  /// The same as `Attribute.invalidate()`.
  package func invalidate() {
    checkedEngine().invalidate(node)
  }
}
