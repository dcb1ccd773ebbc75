import Foundation
import TrellisGraph

// Swift lets no other module subclass a `package` class. So another target makes an element by conforming to a protocol,
// and Core puts a final subclass of its own in front of that:
//
//     a leaf, or one with a few children of its own    CustomElement      context.makeElement { … }
//     a modifier with state for each member            CustomWrapper      context.wrap(element) { … }
//     a modifier that only draws                       DrawingModifier
//     a modifier that only sizes and places            UnaryLayout
//     a container                                      ContainerLayout    context.makeContainer(…)
//
// To take input, put an `Interaction` around the element, or offer a capability such as `TextInputClient`.

/// The size and the drawing of an element that is defined outside Core.
///
/// Every member but `answer` runs in a rule, and so runs again when an attribute that it read changes. A conforming class may keep its
/// `Element` strongly: the element lets go of it when the view is removed.
@MainActor
package protocol CustomElement: AnyObject {
  /// False if `measure` reads nothing and does next to no work, so that an attribute for its result would be waste.
  static var remembersSizes: Bool { get }

  /// The size to take when offered `proposal`. It must not depend on where the element is.
  func measure(_ proposal: ProposedViewSize) -> CGSize
  /// What to draw when placed with `proposal`, from the element's own top-left corner.
  func draw(_ proposal: ProposedViewSize) -> DisplayList

  /// What lies at the edges, which decides the gaps to neighbours in a stack.
  var spacing: Spacing { get }
  /// True if the element takes no input and draws only inside its frame, so that it need not be drawn out of sight.
  var isContained: Bool { get }
  /// Where the element puts an alignment guide, such as a baseline. `nil` leaves it at its default.
  func explicitGuide(_ key: AlignmentKey, proposal: ProposedViewSize) -> CGFloat?

  /// The children whose preferences pass up through the element.
  var subelements: [Element] { get }
  /// Where a child is, or `nil` if it is not shown.
  func placement(of child: Element, proposal: ProposedViewSize) -> ChildPlacement?

  /// Offers capabilities, each with `request.offer`. It may be called at any time, so it must read no attribute.
  func answer<Capability>(_ request: CapabilityRequest<Capability>) -> Capability?
}

extension CustomElement {
  package static var remembersSizes: Bool { true }
  package var spacing: Spacing { .standard }
  package var isContained: Bool { false }
  package var subelements: [Element] { [] }

  package func explicitGuide(_ key: AlignmentKey, proposal: ProposedViewSize) -> CGFloat? { nil }
  package func placement(of child: Element, proposal: ProposedViewSize) -> ChildPlacement? { nil }
  package func answer<Capability>(_ request: CapabilityRequest<Capability>) -> Capability? { .none }
}

extension ViewContext {
  /// Makes an element that leaves its work to what `make` returns. Until then, the element must not be measured.
  ///
  /// - Parameter parent: For a part of another element. A view's own element gets its parent from its container.
  package func makeElement<Custom: CustomElement>(partOf parent: Element? = nil, _ make: (Element) -> Custom) -> Element
  {
    let element: ElementBridge<Custom> = ElementBridge(in: self)
    element.parent = parent
    element.custom = make(element)
    subgraph.onInvalidate { element.custom = nil }
    return element
  }
}

private final class ElementBridge<Custom: CustomElement>: Element {
  /// `nil` once the view has been removed.
  var custom: Custom? = nil

  override var title: String { Self.title(of: Custom.self) }
  override var spacing: Spacing { custom?.spacing ?? .standard }
  override var isContained: Bool { custom?.isContained ?? true }
  override var subelements: [Element] { custom?.subelements ?? [] }

  override func size(for proposal: ProposedViewSize) -> CGSize {
    Custom.remembersSizes ? rememberedSize(for: proposal) : measure(ProposalKey(proposal).proposal)
  }

  override func measure(_ proposal: ProposedViewSize) -> CGSize { custom?.measure(proposal) ?? .zero }
  override func draw(_ proposal: ProposedViewSize) -> DisplayList { custom?.draw(proposal) ?? .empty }

  override func explicitGuide(_ key: AlignmentKey, proposal: ProposedViewSize) -> CGFloat? {
    custom?.explicitGuide(key, proposal: proposal)
  }

  override func placement(of child: Element, proposal: ProposedViewSize) -> ChildPlacement? {
    custom?.placement(of: child, proposal: proposal)
  }

  override func answer<Capability>(_ request: CapabilityRequest<Capability>) -> Capability? {
    custom.flatMap { $0.answer(request) }
  }
}
