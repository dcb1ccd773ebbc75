import TrellisGraph

/// What a modifier that is defined outside Core keeps for one member of its content. Layout passes through it unchanged.
///
/// It lives as a `CustomElement` does.
@MainActor
package protocol CustomWrapper: AnyObject {
  /// What to draw in place of `content`. It runs in a rule.
  func draw(_ content: DisplayList, proposal: ProposedViewSize) -> DisplayList
  /// Offers capabilities, each with `request.offer`.
  func answer<Capability>(_ request: CapabilityRequest<Capability>) -> Capability?
}

extension ViewContext {
  /// Puts an element around `content` that leaves its work to what `make` returns.
  package func wrap<Custom: CustomWrapper>(_ content: Element, _ make: (Element) -> Custom) -> Element {
    let element: WrapperBridge<Custom> = WrapperBridge(content, in: self)
    element.custom = make(element)
    subgraph.onInvalidate { element.custom = nil }
    return element
  }
}

private final class WrapperBridge<Custom: CustomWrapper>: WrapperElement {
  /// `nil` once the view has been removed.
  var custom: Custom? = nil

  override var title: String { Self.title(of: Custom.self) }

  override func draw(_ proposal: ProposedViewSize) -> DisplayList {
    custom?.draw(super.draw(proposal), proposal: proposal) ?? .empty
  }

  override func answer<Capability>(_ request: CapabilityRequest<Capability>) -> Capability? {
    custom.flatMap { $0.answer(request) }
  }
}
