import TrellisGraph

/// Gives a container that is not lazy only some items of its content, and leaves the others unbuilt.
package struct RowSubset<Content: View, Substitute: View> {
  private struct Chooser {
    let choose: @MainActor ([RowIndex.Run]) -> [Int]?
  }

  private let content: Content
  private let substitute: Substitute
  private let chooser: Chooser

  /// - Parameter choose: Runs in a rule. It returns the items to show, or `nil` to show `substitute` instead.
  package init(_ content: Content, substitute: Substitute, choose: @escaping @MainActor ([RowIndex.Run]) -> [Int]?) {
    self.content = content
    self.substitute = substitute
    chooser = Chooser(choose: choose)
  }
}

extension RowSubset: View, PrimitiveView {
  package var body: Never { noBody(Self.self) }

  package static func makeList(_ view: Field<Self>, in context: ViewContext) -> ViewList {
    var inner: ViewContext = context
    inner.membership.isLazy = true
    let list: ViewList = inner.makeList(view[\.content])
    let items: Attribute<LazyItems> = context.subgraph.rule(evaluation: .barrier) { LazyItems(list, isGrid: false) }
    let chooser: Attribute<Chooser> = view[\.chooser].attribute(in: context.subgraph)
    let chosen: Attribute<[Int]?> = context.observingRule {
      (chooser.value, items.value.indexedRuns)
    } _: {
      $0.choose($1)
    }
    let members: Attribute<Branch> = context.subgraph.rule { [subgraph = context.subgraph] in
      let elements: [Element] = (chosen.value ?? []).flatMap { items.value.item(at: $0).elements }
      return Branch(list: .group(elements.map(ViewList.element)), subgraph: subgraph)
    }
    guard Substitute.self != EmptyView.self else { return .branch(members) }
    let substitute: Attribute<Substitute?> = context.subgraph.rule {
      chosen.value == nil ? view[\.substitute].evaluate() : nil
    }
    return .group([.branch(members), context.makeList(Field(substitute))])
  }

  package static func memberCount(_ counter: MemberCounter) -> Int? { nil }
}
