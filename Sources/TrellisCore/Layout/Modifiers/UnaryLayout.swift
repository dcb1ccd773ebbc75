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
  /// Whether the child always lies inside the modifier's frame.
  var containsChild: Bool { get }
}

extension UnaryLayout {
  package static var movesGuides: Bool { true }
  package var containsChild: Bool { false }

  package func spacing(of child: Element) -> Spacing { child.spacing }

  package static func wrap(_ element: Element, modifier: Attribute<Self>, in context: ViewContext) -> Element {
    UnaryElement(layout: modifier, child: element, in: context)
  }
}

private struct UnaryTraits: Equatable {
  let spacing: Spacing
  let isContained: Bool
}

private final class UnaryElement<Layout: UnaryLayout>: WrapperElement {
  private let layout: Attribute<Layout>
  private let direction: Attribute<LayoutDirection>

  init(layout: Attribute<Layout>, child: Element, in context: ViewContext) {
    self.layout = layout
    direction = context.environment.layoutDirection
    super.init(child, in: context)
  }

  // A barrier, or any change to the modifier would make the whole container measure again.
  private lazy var traits: Attribute<UnaryTraits> = subgraph.rule(evaluation: .barrier) { [layout, content] in
    UnaryTraits(
      spacing: layout.value.spacing(of: content), isContained: layout.value.containsChild && content.isContained)
  }

  override var spacing: Spacing { traits.value.spacing }
  override var isContained: Bool { traits.value.isContained }
  override var naturalSize: CGSize? { nil }

  override func size(for proposal: ProposedViewSize) -> CGSize { rememberedSize(for: proposal) }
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
