import Foundation
import TrellisGraph

/// A way to arrange any number of elements. Its methods run in rules, so they depend on the sizes that they ask for.
@MainActor
package protocol ContainerLayout {
  var stackAxis: Axis? { get }
  /// Whether the layout may place guides of its own.
  var hasGuides: Bool { get }
  /// Whether children that move no guide always lie inside the container.
  var containsChildren: Bool { get }

  func size(for proposal: ProposedViewSize, children: [Element], theme: Theme) -> CGSize
  /// One placement for each child, in a container that answered `proposal` with `size`.
  func place(_ children: [Element], in size: CGSize, proposal: ProposedViewSize, theme: Theme) -> [ChildPlacement]
  func spacing(of children: [Element]) -> Spacing
  /// The container's `ampleWidth`, if no child has a guide and `widest` is ample for each.
  func ampleWidth(of children: [Element], widest: CGFloat, theme: Theme) -> CGFloat?
  func explicitGuide(_ key: AlignmentKey, in size: CGSize, proposal: ProposedViewSize, children: [Element]) -> CGFloat?
}

extension ContainerLayout {
  package var stackAxis: Axis? { nil }
  package var hasGuides: Bool { false }
  package var containsChildren: Bool { false }

  package func ampleWidth(of children: [Element], widest: CGFloat, theme: Theme) -> CGFloat? { nil }

  package func explicitGuide(_ key: AlignmentKey, in size: CGSize, proposal: ProposedViewSize, children: [Element])
    -> CGFloat?
  { nil }
}

/// What a container's own container asks about every child, gathered in one barrier.
private struct Traits: Equatable {
  let spacing: Spacing
  let hasGuides: Bool
  let isContained: Bool
  let ampleWidth: CGFloat?
}

final class ContainerElement<Layout: ContainerLayout>: ParentElement {
  /// These are set once, by `init`. The children need to know their parent first.
  private var layout: Attribute<Layout>!
  private var children: Children!
  private var traits: Attribute<Traits>!

  init(in context: ViewContext, content: (ViewContext) -> ViewList, layout: (Children) -> Attribute<Layout>) {
    super.init(in: context)
    children = Children(content(context.forChildren(of: self)), in: subgraph)
    self.layout = layout(children)
    traits = subgraph.rule(TraitsRule(layout: self.layout, children: children, element: self), evaluation: .barrier)
  }

  override var title: String {
    switch layout.erased.storedValue {
    case let stack as StackLayout: stack.axis == .horizontal ? "HStack" : "VStack"
    case is LayerLayout: "ZStack"
    default: super.title
    }
  }

  override var spacing: Spacing { traits.value.spacing }
  override var hasGuides: Bool { traits.value.hasGuides }
  override var isContained: Bool { traits.value.isContained }
  override var ampleWidth: CGFloat? { traits.value.ampleWidth }
  override var subelements: [Element] { children.elements }

  override func stackAxis(for child: Element) -> Axis? { layout.value.stackAxis }

  override func size(for proposal: ProposedViewSize) -> CGSize { rememberedSize(for: simplified(proposal)) }

  override func measure(_ proposal: ProposedViewSize) -> CGSize {
    layout.value.size(for: proposal, children: children.elements, theme: theme)
  }

  override func arrange(_ proposal: ProposedViewSize) -> Arrangement {
    let children: [Element] = children.elements
    let size: CGSize = size(for: proposal)
    return arranged(children, at: layout.value.place(children, in: size, proposal: proposal, theme: theme), in: size)
  }

  override func explicitGuide(_ key: AlignmentKey, proposal: ProposedViewSize) -> CGFloat? {
    remembered(.guide(key, ProposalKey(proposal))) { [self] in
      layout.value.explicitGuide(key, in: size(for: proposal), proposal: proposal, children: children.elements)
        ?? key.combinedGuide(in: arrangement(for: proposal).value)
    }
  }

  @MainActor
  private struct TraitsRule: @MainActor Rule {
    let layout: Attribute<Layout>
    let children: Children
    let element: Element

    func evaluate() -> Traits {
      let (layout, children): (Layout, [Element]) = (layout.value, children.elements)
      var hasGuides: Bool = layout.hasGuides
      for child in children where child.hasGuides { hasGuides = true }
      var isContained: Bool = layout.containsChildren && !hasGuides
      for child in children where isContained { isContained = child.isContained }
      return Traits(
        spacing: layout.spacing(of: children), hasGuides: hasGuides, isContained: isContained,
        ampleWidth: hasGuides ? nil : ampleWidth(of: children, in: layout))
    }

    /// A long container has none, or a change to any child's width would have it go through them all.
    private func ampleWidth(of children: [Element], in layout: Layout) -> CGFloat? {
      guard children.count <= 16 else { return nil }
      var widest: CGFloat = 0
      // A spacer, which rules it out, tends to come late.
      for child in children.reversed() {
        guard let width: CGFloat = child.ampleWidth else { return nil }
        widest = max(widest, width)
      }
      return layout.ampleWidth(of: children, widest: widest, theme: element.theme)
    }
  }
}

extension ViewContext {
  package func makeContainer(_ layout: Attribute<some ContainerLayout>, content: Field<some View>) -> Element {
    ContainerElement(in: self, content: { $0.makeList(content) }, layout: { _ in layout })
  }
}
