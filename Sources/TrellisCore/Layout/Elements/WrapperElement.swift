import Foundation
import TrellisGraph

/// An element that, unless a subclass says otherwise, answers every question as its one child does.
package class ForwardingElement: Element {
  var content: Element { preconditionFailure("Abstract.") }

  package override var priority: Double { content.priority }
  package override var spacing: Spacing { content.spacing }
  override var hasGuides: Bool { content.hasGuides }
  override var naturalSize: CGSize? { content.naturalSize }
  override var subelements: [Element] { [content] }

  override func layoutValue<Key: LayoutValueKey>(_ key: Key.Type) -> Key.Value? { content.layoutValue(key) }
  override func stackAxis(for child: Element) -> Axis? { child === content ? parent?.stackAxis(for: self) : nil }

  override func explicitGuide(_ key: AlignmentKey, proposal: ProposedViewSize) -> CGFloat? {
    content.explicitGuide(key, proposal: proposal)
  }

  override func placement(of child: Element, proposal: ProposedViewSize) -> ChildPlacement? {
    child.placement(offering: proposal)
  }

  package override func size(for proposal: ProposedViewSize) -> CGSize { content.size(for: proposal) }
  package override func draw(_ proposal: ProposedViewSize) -> DisplayList { content.display(for: proposal).value }
}

/// What a modifier puts around a member.
package class WrapperElement: ForwardingElement {
  private let wrapped: Element

  init(_ content: Element, in context: ViewContext) {
    wrapped = content
    super.init(in: context)
    content.parent = self
  }

  final override var content: Element { wrapped }
  final override var wrappedMember: Element? { wrapped }
}

/// A wrapper that draws nothing of its own, and so needs no display list of its own.
package class TransparentElement: WrapperElement {
  override var isContained: Bool { content.isContained }
  override var lastDrawing: DisplayList? { content.lastDrawing }

  package override func display(for proposal: ProposedViewSize) -> Attribute<DisplayList> {
    content.display(for: proposal)
  }
}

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

  override func draw(_ proposal: ProposedViewSize) -> DisplayList {
    let member: (element: Element, size: CGSize) = (content, content.size(for: proposal))
    if let old = exchange(&lastMember, with: member), old.element !== member.element, let change = changeForTurnover {
      noteTurnover(from: [old], to: [member], in: change)
    }
    let drawn: DisplayList.Child = member.element.drawn(at: ChildPlacement(frame: .zero, proposal: proposal), in: self)
    return withExits(drawn.offset == .zero ? drawn.list : DisplayList(children: [drawn]))
  }

  override func display(for proposal: ProposedViewSize) -> Attribute<DisplayList> {
    if case .fixed(let elements) = children { elements[0].display(for: proposal) } else { super.display(for: proposal) }
  }
}
