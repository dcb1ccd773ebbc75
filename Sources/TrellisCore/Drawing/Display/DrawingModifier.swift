import TrellisGraph

/// A modifier that changes its content's display list and leaves layout alone.
@MainActor
package protocol DrawingModifier: ElementModifier {
  func draw(_ content: DisplayList, of element: Element, proposal: ProposedViewSize) -> DisplayList
}

extension DrawingModifier {
  package static func wrap(_ element: Element, modifier: Attribute<Self>, in context: ViewContext) -> Element {
    DrawingElement(element, modifier: modifier, in: context)
  }
}

private final class DrawingElement<Modifier: DrawingModifier>: WrapperElement {
  private let modifier: Attribute<Modifier>

  init(_ content: Element, modifier: Attribute<Modifier>, in context: ViewContext) {
    self.modifier = modifier
    super.init(content, in: context)
  }

  override func draw(_ proposal: ProposedViewSize) -> DisplayList {
    modifier.value.draw(super.draw(proposal), of: self, proposal: proposal)
  }
}
