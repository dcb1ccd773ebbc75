import Foundation
import TrellisCore

/// A view for each element of a tree, in which an element with children opens and closes. All start closed.
public struct OutlineGroup<Data: RandomAccessCollection, ID: Hashable, Parent, Leaf, Subgroup> {
  private let roots: AnyRandomAccessCollection<Data.Element>
  private let id: KeyPath<Data.Element, ID>
  private let children: KeyPath<Data.Element, Data?>
  private let content: (Data.Element) -> Leaf

  @State private var expanded: Set<ID> = []
}

/// Stands for the children of an element, in the type of an `OutlineGroup`.
public struct OutlineSubgroupChildren: View {
  public var body: Never { noBody(Self.self) }
}

extension OutlineGroup
where Parent: View, Parent == Leaf, Subgroup == DisclosureGroup<Parent, OutlineSubgroupChildren> {
  /// Creates views for some trees of elements with ids. An element whose `children` is `nil` cannot be opened.
  public init(
    _ data: Data, id: KeyPath<Data.Element, ID>, children: KeyPath<Data.Element, Data?>,
    @ViewBuilder content: @escaping (Data.Element) -> Leaf
  ) {
    self.init(roots: AnyRandomAccessCollection(data), id: id, children: children, content: content)
  }

  /// Creates views for one tree of elements with ids.
  public init(
    _ root: Data.Element, id: KeyPath<Data.Element, ID>, children: KeyPath<Data.Element, Data?>,
    @ViewBuilder content: @escaping (Data.Element) -> Leaf
  ) {
    self.init(roots: AnyRandomAccessCollection([root]), id: id, children: children, content: content)
  }

  /// Creates views for some trees of identifiable elements.
  public init(
    _ data: Data, children: KeyPath<Data.Element, Data?>, @ViewBuilder content: @escaping (Data.Element) -> Leaf
  ) where Data.Element: Identifiable, ID == Data.Element.ID {
    self.init(data, id: \.id, children: children, content: content)
  }

  /// Creates views for one tree of identifiable elements.
  public init(
    _ root: Data.Element, children: KeyPath<Data.Element, Data?>, @ViewBuilder content: @escaping (Data.Element) -> Leaf
  ) where Data.Element: Identifiable, ID == Data.Element.ID {
    self.init(root, id: \.id, children: children, content: content)
  }
}

extension OutlineGroup: View, BuiltInView where Parent: View, Leaf: View, Subgroup: View {
  /// An element that is not inside a closed one.
  private struct Line {
    let element: Data.Element
    let id: ID
    let depth: Int
    /// `nil` for a leaf.
    let isExpanded: Bool?
  }

  // One flat `ForEach` keeps a list lazy however the tree is shaped.
  public var body: some View {
    ForEach(lines, id: \.id) { line in
      let expansion: Binding<Bool>? = line.isExpanded == nil ? nil : $expanded[contains: line.id]
      IfWholeRow {
        content(line.element).rowTraits { [depth = line.depth, isExpanded = line.isExpanded] in
          ($0.look.depth, $0.look.isInOutline) = ($0.look.depth + depth, true)
          ($0.look.isExpanded, $0.expansion) = (isExpanded, expansion)
        }
      } else: {
        OutlineLine(label: content(line.element), depth: line.depth, expansion: expansion)
      }
    }
  }

  @MainActor private var lines: [Line] {
    var lines: [Line] = []
    // Each opens once, so that a graph of objects with a loop in it ends.
    var unopened: Set<ID> = expanded
    func add(_ elements: some Sequence<Data.Element>, depth: Int) {
      for element: Data.Element in elements {
        let (id, inside): (ID, Data?) = (element[keyPath: id], element[keyPath: children])
        let isExpanded: Bool? = inside == nil ? nil : unopened.remove(id) != nil
        lines.append(Line(element: element, id: id, depth: depth, isExpanded: isExpanded))
        if let inside, isExpanded == true { add(inside, depth: depth + 1) }
      }
    }
    add(roots, depth: 0)
    return lines
  }
}

/// An element of an outline that is not in a list.
private struct OutlineLine<Label: View>: View, BuiltInView {
  let label: Label
  let depth: Int
  let expansion: Binding<Bool>?

  var body: some View {
    VStack(alignment: .leading) {
      if let expansion {
        DisclosureHeader(label: label, isExpanded: expansion)
      } else {
        label.padding(.leading, 16)
      }
    }
    .frame(maxWidth: .infinity, alignment: .leading)
    .padding(.leading, CGFloat(depth) * 16)
  }
}

extension Set {
  /// A key path, unlike a pair of closures, keeps a binding comparable.
  fileprivate subscript(contains member: Element) -> Bool {
    get { contains(member) }
    set { if newValue { insert(member) } else { remove(member) } }
  }
}
