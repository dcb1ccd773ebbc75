import Foundation
import TrellisGraph

/// A modifier that sizes and places one child.
@MainActor
package protocol UnaryLayout: ElementModifier {
  /// Whether the child's guides follow it to its place.
  static var movesGuides: Bool { get }

  func size(for proposal: ProposedViewSize, child: Element) -> CGSize
  /// Where the child goes, given that the modifier answered `proposal` with `size`.
  func place(_ child: Element, in size: CGSize, proposal: ProposedViewSize) -> ChildPlacement
  func spacing(of child: Element) -> Spacing
  /// The modifier's own `ampleWidth`.
  func ampleWidth(of child: Element) -> CGFloat?
  /// Whether the child always lies inside the modifier's frame.
  var containsChild: Bool { get }
}

extension UnaryLayout {
  package static var movesGuides: Bool { true }
  package var containsChild: Bool { false }

  package func spacing(of child: Element) -> Spacing { child.spacing }
  package func ampleWidth(of child: Element) -> CGFloat? { nil }

  package static func wrap(_ element: Element, modifier: Attribute<Self>, in context: ViewContext) -> Element {
    UnaryElement(layout: modifier, child: element, in: context)
  }
}

private struct UnaryTraits: Equatable {
  let spacing: Spacing
  let hasGuides: Bool
  let isContained: Bool
  let ampleWidth: CGFloat?
}

/// Most of these remember nothing: a size is a sum or two, and the container that asks for it is a barrier.
private final class UnaryElement<Layout: UnaryLayout>: WrapperElement {
  private let layout: Attribute<Layout>
  private let direction: Attribute<LayoutDirection>

  init(layout: Attribute<Layout>, child: Element, in context: ViewContext) {
    self.layout = layout
    direction = context.environment.layoutDirection
    super.init(child, in: context)
  }

  /// Whether the element keeps changes from its container with barriers of its own. The outermost modifier of a row of a
  /// `ForEach` does, since that container may be long. So does every fourth in a chain, which bounds the work of asking.
  private lazy var isBarrier: Bool = layoutDepth.isMultiple(of: 4) || memberID != nil && isOutermost

  private lazy var traits: Attribute<UnaryTraits> = subgraph.rule(evaluation: .barrier) { [layout, content] in
    let layout: Layout = layout.value
    return UnaryTraits(
      spacing: layout.spacing(of: content), hasGuides: content.hasGuides,
      isContained: layout.containsChild && content.isContained, ampleWidth: layout.ampleWidth(of: content))
  }

  private var isOutermost: Bool {
    var outermost: Element = self
    while let outer: Element = outermost.parent, outer.modifiedContent === outermost { outermost = outer }
    return outermost.layoutDepth == layoutDepth
  }

  override var layoutDepth: Int { super.layoutDepth + 1 }
  override var spacing: Spacing { isBarrier ? traits.value.spacing : layout.value.spacing(of: content) }
  override var hasGuides: Bool { isBarrier ? traits.value.hasGuides : content.hasGuides }
  override var isContained: Bool {
    isBarrier ? traits.value.isContained : layout.value.containsChild && content.isContained
  }
  override var ampleWidth: CGFloat? { isBarrier ? traits.value.ampleWidth : layout.value.ampleWidth(of: content) }
  override var naturalSize: CGSize? { nil }

  override func size(for proposal: ProposedViewSize) -> CGSize {
    isBarrier ? rememberedSize(for: simplified(proposal)) : checkedSize(for: ProposalKey(proposal).proposal)
  }

  override func measure(_ proposal: ProposedViewSize) -> CGSize { layout.value.size(for: proposal, child: content) }

  override func explicitGuide(_ key: AlignmentKey, proposal: ProposedViewSize) -> CGFloat? {
    let placement: ChildPlacement = layout.value.place(content, in: size(for: proposal), proposal: proposal)
    let offset: CGFloat =
      Layout.movesGuides && placement.frame.origin[key.axis].isFinite ? placement.frame.origin[key.axis] : 0
    return content.explicitGuide(key, proposal: placement.proposal).map { $0 + offset }
  }

  override func placement(of child: Element, proposal: ProposedViewSize) -> ChildPlacement? {
    shownPlace(for: proposal)
  }

  override func draw(_ proposal: ProposedViewSize) -> DisplayList {
    DisplayList(children: [content.drawn(at: shownPlace(for: proposal), in: self)])
  }

  private func shownPlace(for proposal: ProposedViewSize) -> ChildPlacement {
    let size: CGSize = size(for: proposal)
    let placement: ChildPlacement = layout.value.place(content, in: size, proposal: proposal).checked(
      by: self, in: size)
    return direction.value.apply(to: placement, width: size.width)
  }
}
