extension AttributeScope {
  /// Makes an attribute for one part of another's value, so that its readers ignore changes to the other parts.
  public func field<Whole, Part>(
    _ keyPath: KeyPath<Whole, Part>, of whole: Attribute<Whole>,
    name: String? = nil, comparison: Comparison<Part> = .automatic
  ) -> Attribute<Part> {
    guard let offset = MemoryLayout<Whole>.offset(of: keyPath) else {
      return rule(name: name, comparison: comparison) { whole.value[keyPath: keyPath] }
    }
    return rule(Field<Part>(whole: whole.base, offset: offset), name: name, comparison: comparison)
  }
}

/// A place inside an attribute's value, which costs nothing until it is made an attribute of its own.
///
/// Sound because the offset and type always come from the compiler or the runtime, for stored properties only.
@usableFromInline
package struct Field<Value>: Rule, CustomStringConvertible {
  @usableFromInline package let whole: AnyAttribute
  @usableFromInline let offset: Int

  @inlinable
  init(whole: AnyAttribute, offset: Int) {
    self.whole = whole
    self.offset = offset
  }

  @inlinable
  package init(_ attribute: Attribute<Value>) {
    self.init(whole: attribute.base, offset: 0)
  }

  package subscript<Part>(keyPath: KeyPath<Value, Part>) -> Field<Part> {
    guard let inner = MemoryLayout<Value>.offset(of: keyPath) else { preconditionFailure("Not a stored property.") }
    return Field<Part>(whole: whole, offset: offset + inner)
  }

  /// The places of a struct's only two properties, in order. Hot: making a key path for a generic type is slow, so
  /// these give their types, and the offset is worked out from those.
  ///
  /// Sound because Swift lays out a struct's fields in order, each at its alignment, which the runtime's self-check
  /// tries in every build. The assertions catch a caller that names the wrong properties, which no build changes.
  @inlinable
  package func parts<First, Second>(
    _ first: @autoclosure () -> KeyPath<Value, First>, _ second: @autoclosure () -> KeyPath<Value, Second>
  ) -> (Field<First>, Field<Second>) {
    let inner: Int = Node.aligned(MemoryLayout<First>.size, for: Second.self)
    assert(MemoryLayout<First>.size == 0 || MemoryLayout<Value>.offset(of: first()) == 0)
    assert(MemoryLayout<Second>.size == 0 || MemoryLayout<Value>.offset(of: second()) == inner)
    return (Field<First>(whole: whole, offset: offset), Field<Second>(whole: whole, offset: offset + inner))
  }

  /// An attribute that changes only when this place does. As a barrier, it keeps a change to another place from even
  /// marking its readers.
  @inlinable
  package func attribute(in subgraph: Subgraph, evaluation: Evaluation = .barrier) -> Attribute<Value> {
    whole.isComparedAutomatically(as: Value.self) ? Attribute(whole.node) : subgraph.rule(self, evaluation: evaluation)
  }

  /// Reads the place. The running rule comes to depend on the whole value.
  @inlinable
  package func evaluate() -> Value {
    whole.node.advanced(by: whole.readForField() + offset, as: Value.self).record
  }

  @usableFromInline
  package var description: String { "\(Value.self) in \(whole.isAlive ? whole.name : "a freed attribute")" }
}

/// A field that remembers its type instead of having it, so that code which passes it on need not be generic.
package struct AnyField {
  private let whole: AnyAttribute
  private let offset: Int
  private let type: Any.Type

  package init<Value>(_ field: Field<Value>) {
    (whole, offset, type) = (field.whole, field.offset, Value.self)
  }

  /// The place of `field`, which must be one of the stored fields of this one's type.
  package subscript<Part>(field: StoredField, as type: Part.Type) -> Field<Part> {
    precondition(field.type == type && field.isStrong)
    return Field<Part>(whole: whole, offset: offset + field.offset)
  }

  package func typed<Value>() -> Field<Value> {
    precondition(type == Value.self)
    return Field(whole: whole, offset: offset)
  }
}

extension AnyAttribute {
  @usableFromInline
  func isComparedAutomatically(as type: Any.Type) -> Bool {
    _ = checkedEngine()
    return node.record.kind.record.valueType == type && node.record.kind.record.isShared && !node.has(.uncompared)
  }

  /// Makes the value current for the running rule, and returns where in the node it starts.
  @usableFromInline
  func readForField() -> Int {
    let engine: Engine = checkedEngine()
    precondition(engine.isTracking, "A field is read only by a rule.")
    engine.readInRule(self)
    return node.record.kind.record.valueOffset
  }
}
