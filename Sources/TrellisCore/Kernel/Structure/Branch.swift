import TrellisGraph

/// The content that a conditional view is showing. It has a subgraph of its own, so its state goes when it does.
package final class Branch {
  let list: ViewList
  fileprivate let subgraph: Subgraph

  init(list: ViewList, subgraph: Subgraph) {
    self.list = list
    self.subgraph = subgraph
  }
}

/// A view whose content is rebuilt whenever its `identity` changes.
@MainActor
protocol BranchingView: PrimitiveView {
  associatedtype Identity: Hashable

  /// What the user wrote to get the view.
  static var choiceName: String { get }
  var identity: Identity { get }
  /// How this value differs from one with the identity `old`, for a tracer.
  func change(from old: Identity) -> IdentityChange
  /// Builds the content for this value's identity. `view` has that identity for as long as the content lives.
  func makeBranch(_ view: Field<Self>, in context: ViewContext) -> ViewList
}

extension ViewContext {
  func makeBranches<Content: BranchingView>(_ view: Field<Content>) -> ViewList {
    let vaults: KeyedVaults<Content.Identity>? = row.vault?.nextSlot(for: BranchChoice<Content>.self, KeyedVaults.init)
    return .branch(subgraph.rule(BranchChoice(view: view, context: self, vaults: vaults), evaluation: .barrier))
  }

  /// Builds the part of `view` that `extract` finds, which it must for as long as this context's branch lives.
  func makeList<Whole, Part: View>(_ view: Field<Whole>, extract: @escaping (Whole) -> Part?) -> ViewList {
    makeList(Field(subgraph.rule(BranchContent(view: view, extract: extract), evaluation: .barrier)))
  }
}

@MainActor
private struct BranchChoice<Content: BranchingView>: @MainActor StatefulRule, @MainActor CustomStringConvertible,
  OwnedRule, StateKeeper
{
  let view: Field<Content>
  let context: ViewContext
  let vaults: KeyedVaults<Content.Identity>?
  var identity: Content.Identity? = nil
  var shown: Subgraph? = nil
  var leavers: Leavers<Content.Identity>? = nil

  var instance: ViewInstance { context.instance }
  var description: String { Content.choiceName }

  var keptState: (any VaultSlot)? {
    let kept: KeyedVaults<Content.Identity> = KeyedVaults()
    if case .some(let identity) = identity, let shown { kept.entries[identity] = (StateVault(collecting: shown), 0) }
    return kept
  }

  mutating func evaluate(in rule: borrowing RuleContext<Branch>) -> Branch {
    let value: Content = view.evaluate()
    if let last = rule.lastValue, case .some(let old) = identity {
      if old == value.identity { return last }
      if context.mayLeaveSlowly {
        leavers = leavers ?? Leavers()
        leavers?.add(last.subgraph, as: old, vault: vaults?.entries[old]?.vault, in: context.services)
      }
      context.services.changeIdentity(value.change(from: old), at: rule.attribute.erased, last.subgraph.invalidate)
    }
    identity = .some(value.identity)
    let revived: StateVault? = leavers?.revive(value.identity, in: context.services)
    let vault: StateVault? = vaults?.only(for: value.identity, revived: revived) ?? revived
    let inner: ViewContext = context.nested(owner: AnyAttribute(rule.attribute), vault: vault)
    shown = inner.subgraph
    return Branch(list: value.makeBranch(view, in: inner), subgraph: inner.subgraph)
  }
}

private struct BranchContent<Whole, Part>: Rule {
  let view: Field<Whole>
  let extract: (Whole) -> Part?

  func evaluate() -> Part {
    guard let part = extract(view.evaluate()) else { preconditionFailure("A removed branch was updated.") }
    return part
  }
}
