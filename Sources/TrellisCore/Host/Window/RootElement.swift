import Foundation
import TrellisGraph

/// Centres an app's views in the host. Several are stacked.
final class RootElement: ForwardingElement {
  private var stack: Element!

  init(_ view: Field<some View>, in context: ViewContext) {
    super.init(in: context)
    stack = context.makeContainer(context.subgraph.input(StackLayout.implicit).attribute, content: view)
    stack.parent = self
  }

  override var content: Element { stack }

  override func redraw() { instance.services.layers.redraw() }

  override var ampleWidth: CGFloat? { nil }

  override func size(for proposal: ProposedViewSize) -> CGSize { proposal.replacingUnspecifiedDimensions() }

  override func placement(of child: Element, proposal: ProposedViewSize) -> ChildPlacement? {
    var placement: ChildPlacement = child.placement(offering: proposal)
    let size: CGSize = size(for: proposal)
    placement.frame.origin = CGPoint(
      x: (size.width - placement.frame.width) / 2, y: (size.height - placement.frame.height) / 2)
    return placement
  }

  override func draw(_ proposal: ProposedViewSize) -> DisplayList {
    DisplayList(children: placement(of: stack, proposal: proposal).map { [stack.drawn(at: $0, in: self)] } ?? [])
  }
}
