import Foundation
import TrellisGraph

/// The shape of the enclosing `containerShape`, inset as far as the view is. With none, it is a rectangle.
public struct ContainerRelativeShape: InsettableShape, BuiltInShape {
  public init() {}

  public func path(in rect: CGRect) -> Path { path(in: rect, inset: 0) }
  public func inset(by amount: CGFloat) -> some InsettableShape { InsetBuiltIn(base: self, amount: amount) }

  package func path(in rect: CGRect, inset: CGFloat) -> Path {
    guard let container: Container = Container.current else { return Path(rect) }
    let frame: CGRect = container.frame
    let gap: CGFloat = max(
      0, min(rect.minX - frame.minX, rect.minY - frame.minY, frame.maxX - rect.maxX, frame.maxY - rect.maxY))
    return container.shape.inset(by: gap).path(in: rect.outset(by: gap))
  }
}

extension View {
  /// Sets the shape that a `ContainerRelativeShape` in this view follows.
  nonisolated public func containerShape(_ shape: some InsettableShape) -> some View {
    modifier(ContainerShapeModifier(shape: shape))
  }
}

private struct Container {
  /// A shape is asked for its path with no context, and may be inside any number of others.
  @TaskLocal static var current: Container? = nil

  let shape: any InsettableShape
  /// From the origin of the view that is being drawn.
  let frame: CGRect
}

private struct ContainerShapeModifier {
  let shape: any InsettableShape
}

extension ContainerShapeModifier: ElementModifier {
  static func wrap(_ element: Element, modifier: Attribute<Self>, in context: ViewContext) -> Element {
    context.services.noteUse(of: ContainerShapeModifier.self)
    return ContainerShapeElement(element, modifier: modifier, in: context)
  }
}

private final class ContainerShapeElement: WrapperElement {
  let modifier: Attribute<ContainerShapeModifier>

  init(_ content: Element, modifier: Attribute<ContainerShapeModifier>, in context: ViewContext) {
    self.modifier = modifier
    super.init(content, in: context)
  }

  override func answer<Capability>(_ request: CapabilityRequest<Capability>) -> Capability? {
    request.offer(self)
  }
}

extension Element {
  /// Calls `body`, in which shapes know the container that this element is in. Call it from a rule.
  func inContainerShape<Result>(_ body: () -> Result) -> Result {
    guard instance.services.uses(ContainerShapeModifier.self),
      let owner = nearest(ContainerShapeElement.self)
    else { return body() }
    let container: Container = Container(
      shape: owner.modifier.value.shape, frame: owner.frameInWindow.moved(by: originInWindow.negated))
    return Container.$current.withValue(container, operation: body)
  }
}
