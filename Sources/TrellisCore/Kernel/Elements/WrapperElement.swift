import Foundation
import TrellisGraph

/// An element that, unless a subclass says otherwise, answers every question as its one child does.
class ForwardingElement: Element {
  var content: Element { preconditionFailure("Abstract.") }

  override var priority: Double { content.priority }
  override var spacing: Spacing { content.spacing }
  override var hasGuides: Bool { content.hasGuides }
  override var naturalSize: CGSize? { content.naturalSize }
  override var ampleWidth: CGFloat? { content.ampleWidth }
  override var subelements: [Element] { [content] }
  final override var forwardedContent: Element? { content }

  override func layoutValue<Key: LayoutValueKey>(_ key: Key.Type) -> Key.Value? { content.layoutValue(key) }
  override func stackAxis(for child: Element) -> Axis? { child === content ? parent?.stackAxis(for: self) : nil }

  override func explicitGuide(_ key: AlignmentKey, proposal: ProposedViewSize) -> CGFloat? {
    content.explicitGuide(key, proposal: proposal)
  }

  override func placement(of child: Element, proposal: ProposedViewSize) -> ChildPlacement? {
    child.placement(offering: proposal)
  }

  override func size(for proposal: ProposedViewSize) -> CGSize { content.size(for: proposal) }
  override func draw(_ proposal: ProposedViewSize) -> DisplayList { content.drawing(for: proposal) }
}

/// What a modifier puts around a member.
class WrapperElement: ForwardingElement {
  private let wrapped: Element
  private let wrappedDepth: Int

  init(_ content: Element, in context: ViewContext) {
    wrapped = content
    wrappedDepth = content.layoutDepth
    super.init(in: context)
    content.parent = self
  }

  override var layoutDepth: Int { wrappedDepth }
  final override var content: Element { wrapped }
  final override var modifiedContent: Element? { wrapped }
  final override var wrappedMember: Element? { wrapped }
}

/// A wrapper that draws nothing of its own, and so needs no display list of its own.
class TransparentElement: WrapperElement {
  override var isContained: Bool { content.isContained }
  override var lastDrawing: DisplayList? { content.lastDrawing }

  override func display(for proposal: ProposedViewSize) -> Attribute<DisplayList> {
    content.display(for: proposal)
  }

  override func drawing(for proposal: ProposedViewSize) -> DisplayList {
    shown.isInline = true
    return content.drawing(for: proposal)
  }
}
