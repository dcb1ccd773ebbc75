/// A computation of one value from other attributes.
///
/// A rule that is `CustomStringConvertible` names its attribute, at no cost until the name is wanted.
public protocol Rule {
  /// The type of the result.
  associatedtype Value

  /// Computes the value. The attributes that this reads become its inputs.
  func evaluate() -> Value
}

/// When a rule runs.
public struct Evaluation: Sendable {
  @usableFromInline let bits: UInt32

  @inlinable
  init(_ flags: NodeFlags) {
    bits = flags.bits
  }

  @inlinable var flags: NodeFlags { NodeFlags(bits) }

  /// Only when it is read. A write marks straight through the attribute to everything that depends on it.
  @inlinable public static var lazy: Evaluation { Evaluation(.plain) }

  /// Once it has been read, in every update after an input changes, wanted or not. A write marks no further than the
  /// attribute unless its value does change, which suits a value that changes seldom and has much downstream.
  @inlinable public static var barrier: Evaluation { Evaluation(.barrier) }

  /// The same, for an attribute that is freed after the update in which its last reader leaves.
  package var whileRead: Evaluation { Evaluation(flags | .transient) }

  /// The same, for an attribute whose every result counts as a change. Unlike `Comparison.alwaysChanged`, it costs no
  /// memory.
  package var uncompared: Evaluation { Evaluation(flags | .uncompared) }
}

@usableFromInline
struct RuleBody<Base: Rule>: NodeBody {
  @usableFromInline typealias Value = Base.Value

  @usableFromInline let rule: Base

  @inlinable
  init(_ rule: Base) {
    self.rule = rule
  }

  @inlinable
  static func run(_ node: Node) -> Bool {
    node.store(node.body(Self.self).record.rule.evaluate())
  }

  @usableFromInline
  static func describe(_ node: Node) -> String { describeRule(node.body(Self.self).record.rule) }
  @usableFromInline static func rule(_ node: Node) -> Any? { node.body(Self.self).record.rule }
  @inlinable static var ruleType: Any.Type { Base.self }
}

@usableFromInline
struct ClosureBody<Value>: NodeBody {
  @usableFromInline var evaluate: () -> Value

  @inlinable
  init(_ evaluate: @escaping () -> Value) {
    self.evaluate = evaluate
  }

  @inlinable
  static func run(_ node: Node) -> Bool {
    node.store(node.body(Self.self).record.call())
  }

  /// With exclusive access to the closure, the call needs no atomic retain and release to guard it. It has that access
  /// because a node is never run, changed or destroyed while it is running.
  @inlinable @inline(never)
  mutating func call() -> Value {
    evaluate()
  }

  @usableFromInline
  static func describe(_ node: Node) -> String { "Attribute<\(Value.self)>" }
}

func describeRule<Base>(_ rule: Base) -> String {
  (rule as? any CustomStringConvertible)?.description ?? String(describing: Base.self)
}

extension AttributeScope {
  /// Makes an attribute whose value is the result of `evaluate`, which first runs when the attribute is first read.
  @inlinable
  public func rule<Value>(
    name: String? = nil, comparison: Comparison<Value> = .automatic, evaluation: Evaluation = .lazy,
    _ evaluate: @escaping () -> Value
  ) -> Attribute<Value> {
    Attribute(storage.makeNode(ClosureBody(evaluate), flags: evaluation.flags, name: name, comparison: comparison))
  }

  /// Makes an attribute whose value is computed by `rule`, which is stored with the attribute and needs no allocation.
  @inlinable
  public func rule<Base: Rule>(
    _ rule: Base, name: String? = nil, comparison: Comparison<Base.Value> = .automatic, evaluation: Evaluation = .lazy
  ) -> Attribute<Base.Value> {
    Attribute(storage.makeNode(RuleBody(rule), flags: evaluation.flags, name: name, comparison: comparison))
  }
}
