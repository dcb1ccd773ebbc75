/// A rule that keeps state between runs, and can see its last value and which inputs have changed.
public protocol StatefulRule {
  /// The type of the result.
  associatedtype Value

  /// Computes the value. The attributes that this reads become its inputs, in place of the last run's.
  mutating func evaluate(in context: borrowing RuleContext<Value>) -> Value
}

/// What a stateful rule can ask about itself while it runs. It cannot be kept for later.
public struct RuleContext<Value>: ~Copyable {
  @usableFromInline let node: Node
  /// The attribute that the rule computes.
  public let attribute: Attribute<Value>

  @inlinable
  init(_ node: Node) {
    self.node = node
    attribute = Attribute(node)
  }

  /// The attribute's value before this run, or `nil` on the first.
  @inlinable public var lastValue: Value? { node.has(.hasValue) ? .some(node.value(Value.self).record) : .none }

  /// Reads `input`, and returns whether it has changed since the last run or was not read by it.
  public func hasChanged<Other>(_ input: Attribute<Other>) -> Bool {
    _ = input.value
    return node.engine.hasChanged(input.base.node)
  }
}

@usableFromInline
struct StatefulBody<Base: StatefulRule>: NodeBody {
  @usableFromInline typealias Value = Base.Value

  @usableFromInline var rule: Base

  @inlinable
  init(_ rule: Base) {
    self.rule = rule
  }

  @inlinable
  static func run(_ node: Node) -> Bool {
    node.store(node.body(Self.self).record.rule.evaluate(in: RuleContext(node)))
  }

  @usableFromInline
  static func describe(_ node: Node) -> String { describeRule(node.body(Self.self).record.rule) }
  @usableFromInline static func rule(_ node: Node) -> Any? { node.body(Self.self).record.rule }
  @inlinable static var ruleType: Any.Type { Base.self }
}

extension AttributeScope {
  /// Makes an attribute whose value is computed by a stateful rule.
  @inlinable
  public func rule<Base: StatefulRule>(
    _ rule: Base, name: String? = nil, comparison: Comparison<Base.Value> = .automatic, evaluation: Evaluation = .lazy
  ) -> Attribute<Base.Value> {
    Attribute(storage.makeNode(StatefulBody(rule), flags: evaluation.flags, name: name, comparison: comparison))
  }
}
