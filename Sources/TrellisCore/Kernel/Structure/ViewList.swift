import TrellisGraph

/// The members that a view adds to its container.
///
/// Groups, tuples, conditionals and `ForEach` have no element of their own: they shape this tree, which the container
/// flattens. A rule that walks it comes to depend on the parts that can change, and builds only the rows it reaches.
@MainActor
package enum ViewList {
  case element(Element)
  case group([ViewList])
  case branch(Attribute<Branch>)
  case rows(Attribute<Rows>)
  indirect case section(header: ViewList, content: ViewList, footer: ViewList)

  /// Whether the members are the same for the life of the list, so that reading them needs no rule.
  var isFixed: Bool {
    switch self {
    case .element: true
    case .group(let lists): lists.allSatisfy(\.isFixed)
    case .section(let header, let content, let footer): header.isFixed && content.isFixed && footer.isFixed
    case .branch, .rows: false
    }
  }

  package var elements: [Element] {
    var elements: [Element] = []
    appendElements(to: &elements)
    return elements
  }

  private func appendElements(to elements: inout [Element]) {
    switch self {
    case .element(let element):
      elements.append(element)
    case .group(let lists):
      for list in lists { list.appendElements(to: &elements) }
    case .section(let header, let content, let footer):
      for list in [header, content, footer] { list.appendElements(to: &elements) }
    case .branch(let branch):
      branch.value.list.appendElements(to: &elements)
    case .rows(let attribute):
      let rows: Rows = attribute.value
      for index in 0..<rows.count { rows.row(at: index).list.appendElements(to: &elements) }
    }
  }
}

/// All the members of a container, flattened.
@MainActor
package enum Children {
  case fixed([Element])
  case changing(Attribute<[Element]>)

  package init(_ list: ViewList, in subgraph: Subgraph) {
    self = list.isFixed ? .fixed(list.elements) : .changing(subgraph.rule(ChildList(list: list), evaluation: .barrier))
  }

  package var elements: [Element] {
    switch self {
    case .fixed(let elements): elements
    case .changing(let attribute): attribute.value
    }
  }
}

@MainActor
private struct ChildList: @MainActor Rule {
  let list: ViewList

  func evaluate() -> [Element] { list.elements }
}
