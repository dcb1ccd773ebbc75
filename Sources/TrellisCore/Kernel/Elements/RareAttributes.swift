import TrellisGraph

/// The attributes that few elements have: a position, a guide, or a preference that some ancestor reads.
struct RareAttributes {
  enum Key: Hashable {
    case placedProposal
    case origin
    case preference(ObjectIdentifier)
    case guide(AlignmentKey, ProposalKey)
    /// One of a feature's own, under a type that the feature chooses.
    case other(ObjectIdentifier)
  }

  fileprivate var attributes: [Key: any AttributeHandle] = [:]
}

extension Element {
  /// Reads the barrier for `key`, which computes its value with `evaluate` and lasts while something reads it.
  final func remembered<Value>(_ key: RareAttributes.Key, _ evaluate: @escaping () -> Value) -> Value {
    if let attribute = rare.attributes[key] as? Attribute<Value>, attribute.isAlive { return attribute.value }
    // Dead entries go when the table would otherwise grow.
    if rare.attributes.count == rare.attributes.capacity {
      rare.attributes = rare.attributes.filter { $0.value.erased.isAlive }
    }
    let attribute: Attribute<Value> = subgraph.rule(evaluation: .barrier.whileRead, evaluate)
    rare.attributes[key] = attribute
    return attribute.value
  }

  final func rareInput<Value>(_ key: RareAttributes.Key, initially value: Value) -> Input<Value> {
    if let input = rare.attributes[key] as? Input<Value> { return input }
    let input: Input<Value> = subgraph.input(value)
    rare.attributes[key] = input
    return input
  }

  /// Computes something from the element at any time, or returns `nil` if the element has been removed.
  ///
  /// Outside a rule it makes one, so that the attributes which `body` calls into being have a reader to lose.
  package final func query<Value>(_ body: @escaping () -> Value) -> Value? {
    guard subgraph.isAlive else { return .none }
    if instance.services.windowSize.erased.isInUpdatingGraph { return .some(body()) }
    let scratch: Subgraph = subgraph.subgraph()
    defer { scratch.invalidate() }
    return scratch.rule(body).weak.value
  }
}
