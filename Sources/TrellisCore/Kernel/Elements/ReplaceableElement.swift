import Foundation
import TrellisGraph

/// Stands for the one member of a list, whichever that is at the moment.
final class ReplaceableElement: ForwardingElement {
  private var children: Children!
  private var lastMember: (element: Element, size: CGSize)? = nil

  init(in context: ViewContext, content: (ViewContext) -> ViewList) {
    super.init(in: context)
    children = Children(content(context.forChildren(of: self)), in: subgraph)
  }

  override var content: Element { children.elements[0] }
  override var wrappedMember: Element? {
    if case .fixed(let elements) = children { elements[0] } else { lastMember?.element }
  }
  override var lastDrawing: DisplayList? { shown.list ?? wrappedMember?.lastDrawing }

  override func answer<Capability>(_ request: CapabilityRequest<Capability>) -> Capability? { request.offer(self) }

  override func draw(_ proposal: ProposedViewSize) -> DisplayList {
    let member: (element: Element, size: CGSize) = (content, content.size(for: proposal))
    if let old = exchange(&lastMember, with: member), old.element !== member.element, let change = changeForTurnover {
      noteTurnover(from: [old], to: [member], in: change)
    }
    let drawn: DisplayList.Child = member.element.drawn(at: ChildPlacement(frame: .zero, proposal: proposal), in: self)
    return withExits(drawn.offset == .zero ? drawn.list : DisplayList(children: [drawn]))
  }

  override func drawing(for proposal: ProposedViewSize) -> DisplayList {
    guard case .fixed(let elements) = children else { return super.drawing(for: proposal) }
    shown.isInline = true
    return elements[0].drawing(for: proposal)
  }

  override func display(for proposal: ProposedViewSize) -> Attribute<DisplayList> {
    if case .fixed(let elements) = children { elements[0].display(for: proposal) } else { super.display(for: proposal) }
  }
}
