import TrellisCore
import TrellisGraph

/// A gesture on one member of a view. Only input reads the gesture, so a new one with new closures draws nothing again.
@MainActor
final class GestureElement {
  let element: Element
  /// What the dynamic properties of custom gestures keep.
  let properties: PropertyStore

  private let attribute: Attribute<Attachment>
  private let isEnabled: Attribute<Bool>

  init(_ element: Element, attachment: Attribute<Attachment>, in context: ViewContext) {
    self.element = element
    properties = PropertyStore(owner: AnyAttribute(attachment), in: context)
    attribute = attachment
    isEnabled = context.environment.isEnabled
  }

  /// `nil` once the view has been removed, and while it is disabled.
  var attachment: Attachment? {
    element.subgraph.isAlive && isEnabled.weak.value == true ? attribute.weak.value : nil
  }
}

extension GestureElement: CustomWrapper {
  func draw(_ content: DisplayList, proposal: ProposedViewSize) -> DisplayList {
    element.landmark(content, for: proposal)
  }

  func answer<Capability>(_ request: CapabilityRequest<Capability>) -> Capability? {
    request.offer(self as any GestureSource)
  }
}

extension GestureElement: GestureSource {
  var masksSubviews: Bool { attachment?.mask.contains(.subviews) == false }

  func contender(at stop: Hit.Stop, in surroundings: [Hit.Stop]) -> (contender: any Contender, hasPriority: Bool)? {
    guard let attachment, attachment.mask.contains(.gesture) else { return nil }
    let site: GestureSite = GestureSite(self, at: stop, in: surroundings)
    let contender: GestureContender = GestureContender(at: site, isSimultaneous: attachment.priority == .simultaneous)
    return (contender, attachment.priority == .high)
  }
}
