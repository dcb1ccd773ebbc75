/// A rule over many members, which patches its last value for the few that changed.
///
/// It runs whenever it is stale. It should read what decides its members first, so that none is updated needlessly.
package protocol WideRule {
  associatedtype Value
  associatedtype Member

  mutating func evaluate(members: borrowing Members<Member>, in context: borrowing RuleContext<Value>) -> Value
}

/// The members of a running wide rule. They stay its inputs until it replaces or removes them.
package struct Members<Member>: ~Copyable {
  fileprivate let node: Node

  package var count: Int { node.members.record.edges.count }

  /// Replaces the member at `index`, or adds one if `index` is the count.
  package func set(_ member: Attribute<Member>, at index: Int) {
    node.engine.setMember(member.base, of: node, at: index)
  }

  package func removeAll(from index: Int) {
    node.engine.removeMembers(of: node, from: index)
  }

  /// Brings the members up to date, and returns those that are new or have changed. Every run must call this once.
  package func takeChanged() -> [Int] {
    node.engine.takeChangedMembers(of: node)
  }

  /// The value of a member, after `takeChanged()`.
  package subscript(index: Int) -> Member {
    precondition(index >= 0 && index < count, "No such member.")
    return node.engine.member(of: node, at: index).value(Member.self).record
  }
}

private struct WideBody<Base: WideRule>: NodeBody {
  typealias Value = Base.Value

  /// Must come first: see `Node.members`.
  var table: MemberTable = MemberTable()
  var rule: Base

  static func run(_ node: Node) -> Bool {
    node.store(node.body(Self.self).record.rule.evaluate(members: Members(node: node), in: RuleContext(node)))
  }

  static func describe(_ node: Node) -> String { describeRule(node.body(Self.self).record.rule) }
  static func rule(_ node: Node) -> Any? { node.body(Self.self).record.rule }
  static var ruleType: Any.Type { Base.self }
}

extension AttributeScope {
  package func rule<Base: WideRule>(_ rule: Base, evaluation: Evaluation = .lazy) -> Attribute<Base.Value> {
    Attribute(
      storage.makeNode(WideBody(rule: rule), flags: evaluation.flags | .wide, name: nil, comparison: .automatic))
  }
}
