import Foundation
import TrellisGraph

extension View {
  /// Shows each member of `content` over the whole window, with this view's environment but outside its layout.
  nonisolated package func floating(_ style: LayerStyle, @ViewBuilder content: () -> some View) -> some View {
    modifier(FloatingModifier(style: style, layer: content()))
  }
}

private struct FloatingModifier<Layer: View> {
  let style: LayerStyle
  let layer: Layer
}

extension FloatingModifier: PrimitiveModifier {
  static func makeList(_ modifier: Field<Self>, in context: ViewContext, content: @escaping (ViewContext) -> ViewList)
    -> ViewList
  {
    let anchor: FirstMember = FirstMember()
    let list: ViewList = content(anchor.watching(context))
    let layers: ViewList = context.detached.decorated {
      LayerElement($0, style: modifier[\.style], anchor: anchor, in: $1)
    }
    .makeList(modifier[\.layer])
    // No container reads these members, so this is what builds them.
    if case .changing(let members) = Children(layers, in: context.subgraph) { members.schedule() }
    return list
  }
}

/// The root of some views that float. It has no parent, so it is as large as the window and at its origin.
final class LayerElement: WrapperElement {
  private let style: Attribute<LayerStyle>
  let place: Attribute<LayerStyle.Place>
  /// How far the display server has moved a popup from where it was asked for, to keep it on the screen.
  let shift: Input<CGSize>?
  private let direction: Attribute<LayoutDirection>
  let anchor: FirstMember

  fileprivate init(_ content: Element, style: Field<LayerStyle>, anchor: FirstMember, in context: ViewContext) {
    self.style = style.attribute(in: context.subgraph)
    place = context.subgraph.rule(evaluation: .barrier) { style.evaluate().place }
    direction = context.environment.layoutDirection
    self.anchor = anchor
    shift = context.services.layers.popupRoom == nil ? nil : context.subgraph.input(.zero)
    super.init(content, in: context)
    context.services.layers.add(self)
  }

  var kind: LayerStyle.Kind { style.value.kind }
  var hidesWhatIsBelow: Bool { place.value == .cover }
  /// In the window's coordinates.
  var displayList: DisplayList { display(for: placedProposal).value }

  func dismiss() { style.weak.value?.dismiss() }

  /// Whether a point is on the views themselves.
  func contains(_ point: CGPoint) -> Bool { query { [self] in content.frameInWindow.contains(point) } == true }

  /// Whether a point is on a view below that still takes the pointer.
  func spares(_ point: CGPoint) -> Bool {
    query { [self] in style.value.sparesAnchor && anchor.element?.frameInWindow.contains(point) == true } == true
  }

  override var ampleWidth: CGFloat? { nil }

  override func size(for proposal: ProposedViewSize) -> CGSize { proposal.replacingUnspecifiedDimensions() }

  override func placement(of child: Element, proposal: ProposedViewSize) -> ChildPlacement? {
    let (place, window): (LayerStyle.Place, CGSize) = (place.value, size(for: proposal))
    var offer: ProposedViewSize = proposal
    var frame: CGRect = CGRect(origin: .zero, size: window)
    if case .beside = place, let anchor = anchor.element { frame = anchor.frameInWindow }
    let isPopup: Bool = shift != nil && instance.services.layers.isPopup(self)
    if !place.isWholeWindow {
      let room: CGSize = isPopup ? instance.services.layers.popupRoom ?? window : window
      offer = ProposedViewSize(width: min(room.width, child.size(for: .unspecified).width), height: nil)
      offer.height = min(room.height, child.size(for: offer).height)
    }
    var placement: ChildPlacement = child.placement(offering: offer)
    var origin: CGPoint = place.origin(
      of: placement.frame.size, anchor: frame, in: window, direction: direction.value, isConfined: !isPopup)
    if isPopup, let shift: CGSize = shift?.value { origin = origin.moved(by: CGPoint(x: shift.width, y: shift.height)) }
    // On whole points, or cells, so that edges are sharp.
    let unit: CGSize = theme.idiom == .cells ? Theme.cellSize : CGSize(width: 1, height: 1)
    placement.frame.origin = CGPoint(
      x: (origin.x / unit.width - 0.5).rounded(.up) * unit.width,
      y: (origin.y / unit.height - 0.5).rounded(.up) * unit.height)
    return placement
  }

  override func draw(_ proposal: ProposedViewSize) -> DisplayList {
    let list: DisplayList = DisplayList(
      children: placement(of: content, proposal: proposal).map { [content.drawn(at: $0, in: self)] } ?? [])
    guard kind == .passive else { return list }
    return list.marked(Passive(), size: .zero)
  }

  override func answer<Capability>(_ request: CapabilityRequest<Capability>) -> Capability? {
    request.offer(self)
  }
}
