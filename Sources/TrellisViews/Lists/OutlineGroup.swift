import Foundation
import TrellisCore

/// A view for each element of a tree, in which an element with children opens and closes. All start closed.
public struct OutlineGroup<Data: RandomAccessCollection, ID: Hashable, Parent, Leaf, Subgroup> {
  let tree: OutlineTree<Data.Element, ID>
  let content: (Data.Element) -> Leaf
  @State private var expanded: Set<ID> = []

  init(_ tree: OutlineTree<Data.Element, ID>, content: @escaping (Data.Element) -> Leaf) {
    self.tree = tree
    self.content = content
  }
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
    self.init(OutlineTree(data, id: id, children: children), content: content)
  }

  /// Creates views for one tree of elements with ids.
  public init(
    _ root: Data.Element, id: KeyPath<Data.Element, ID>, children: KeyPath<Data.Element, Data?>,
    @ViewBuilder content: @escaping (Data.Element) -> Leaf
  ) {
    self.init(OutlineTree([root], id: id, children: children), content: content)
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

extension OutlineGroup
where Parent: View, Parent == Leaf, Subgroup == DisclosureGroup<Parent, OutlineSubgroupChildren> {
  /// Creates views for some trees of elements with ids, each with a binding to its element.
  public init<Children: MutableCollection & RandomAccessCollection, Element>(
    _ data: Binding<Children>, id: KeyPath<Element, ID>, children: WritableKeyPath<Element, Children?>,
    @ViewBuilder content: @escaping (Binding<Element>) -> Leaf
  ) where Data == Binding<Children>, Element == Children.Element {
    let path: KeyPath<Binding<Element>, ID> = (\Binding<Element>.wrappedValue).appending(path: id)
    self.init(OutlineTree(data, id: path) { Binding($0[dynamicMember: children]) }, content: content)
  }

  /// Creates views for some trees of identifiable elements, each with a binding to its element.
  public init<Children: MutableCollection & RandomAccessCollection, Element: Identifiable>(
    _ data: Binding<Children>, children: WritableKeyPath<Element, Children?>,
    @ViewBuilder content: @escaping (Binding<Element>) -> Leaf
  ) where Data == Binding<Children>, Element == Children.Element, ID == Element.ID {
    self.init(data, id: \.id, children: children, content: content)
  }

  /// Creates views for one tree of elements with ids, each with a binding to its element.
  public init<Children: MutableCollection & RandomAccessCollection, Element>(
    _ root: Binding<Element>, id: KeyPath<Element, ID>, children: WritableKeyPath<Element, Children?>,
    @ViewBuilder content: @escaping (Binding<Element>) -> Leaf
  ) where Data == Binding<Children>, Element == Children.Element {
    let path: KeyPath<Binding<Element>, ID> = (\Binding<Element>.wrappedValue).appending(path: id)
    self.init(OutlineTree([root], id: path) { Binding($0[dynamicMember: children]) }, content: content)
  }

  /// Creates views for one tree of identifiable elements, each with a binding to its element.
  public init<Children: MutableCollection & RandomAccessCollection, Element: Identifiable>(
    _ root: Binding<Element>, children: WritableKeyPath<Element, Children?>,
    @ViewBuilder content: @escaping (Binding<Element>) -> Leaf
  ) where Data == Binding<Children>, Element == Children.Element, ID == Element.ID {
    self.init(root, id: \.id, children: children, content: content)
  }
}

extension OutlineGroup: View, BuiltInView where Parent: View, Leaf: View, Subgroup: View {
  public var body: some View {
    ForEach(tree.lines(expanded: expanded), id: \.id) { line in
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
  subscript(contains member: Element) -> Bool {
    get { contains(member) }
    set { if newValue { insert(member) } else { remove(member) } }
  }
}
