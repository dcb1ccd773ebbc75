import TrellisCore

/// The trees of an outline.
struct OutlineTree<Element, ID: Hashable> {
  /// An element that is not inside a closed one.
  struct Line {
    let element: Element
    let id: ID
    let depth: Int
    /// `nil` for a leaf.
    let isExpanded: Bool?
  }

  private let roots: AnyRandomAccessCollection<Element>
  private let id: KeyPath<Element, ID>
  private let children: (Element) -> AnyRandomAccessCollection<Element>?

  init<Children: RandomAccessCollection<Element>>(
    _ roots: some RandomAccessCollection<Element>, id: KeyPath<Element, ID>, children: KeyPath<Element, Children?>
  ) {
    self.init(roots, id: id) { $0[keyPath: children] }
  }

  init<Children: RandomAccessCollection<Element>>(
    _ roots: some RandomAccessCollection<Element>, id: KeyPath<Element, ID>, children: @escaping (Element) -> Children?
  ) {
    self.roots = AnyRandomAccessCollection(roots)
    self.id = id
    self.children = { children($0).map { AnyRandomAccessCollection($0) } }
  }

  /// One flat list keeps a list lazy however the trees are shaped.
  func lines(expanded: Set<ID>) -> [Line] {
    var lines: [Line] = []
    // Each opens once, so that a graph of objects with a loop in it ends.
    var unopened: Set<ID> = expanded
    func add(_ elements: AnyRandomAccessCollection<Element>, depth: Int) {
      for element: Element in elements {
        let id: ID = element[keyPath: id]
        let inside: AnyRandomAccessCollection<Element>? = children(element)
        let isExpanded: Bool? = inside == nil ? nil : unopened.remove(id) != nil
        lines.append(Line(element: element, id: id, depth: depth, isExpanded: isExpanded))
        if let inside, isExpanded == true { add(inside, depth: depth + 1) }
      }
    }
    add(roots, depth: 0)
    return lines
  }
}
