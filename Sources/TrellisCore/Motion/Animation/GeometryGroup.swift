import TrellisGraph

extension View {
  /// Makes the views inside move with this one as a whole, even those that are new or have an animation of their own.
  nonisolated public func geometryGroup() -> some View {
    modifier(GeometryGroup())
  }
}

private struct GeometryGroup {}

extension GeometryGroup: ElementModifier {
  static func wrap(_ element: Element, modifier: Attribute<Self>, in context: ViewContext) -> Element {
    GeometryGroupElement(element, in: context)
  }
}

/// Positions are relative already. What undoes its ancestors' motion looks no further up than this.
final class GeometryGroupElement: TransparentElement {
  override func answer<Capability>(_ request: CapabilityRequest<Capability>) -> Capability? {
    request.offer(self)
  }
}
