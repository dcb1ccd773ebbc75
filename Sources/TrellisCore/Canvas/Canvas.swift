import Foundation
import TrellisGraph

/// A view that takes the space it is offered, and draws in it with a closure.
public struct Canvas {
  /// Draws the view. It runs again when the size, the environment or anything observable that it read changes.
  public var renderer: (inout GraphicsContext, CGSize) -> Void
  /// Whether the drawing lies on black.
  public var isOpaque: Bool

  /// Creates a canvas. It always draws in step with the rest of the frame, which `rendersAsynchronously` only permits
  /// it not to.
  public init(
    opaque: Bool = false, rendersAsynchronously: Bool = false,
    renderer: @escaping (inout GraphicsContext, CGSize) -> Void
  ) {
    self.renderer = renderer
    isOpaque = opaque
  }
}

extension Canvas: View, ElementView {
  public var body: Never { noBody(Self.self) }

  package static func makeElement(_ view: Field<Self>, in context: ViewContext) -> Element {
    CanvasElement(view.attribute(in: context.subgraph), in: context)
  }
}

private final class CanvasElement: Element {
  private var drawing: Attribute<[DisplayItem]>!

  init(_ view: Attribute<Canvas>, in context: ViewContext) {
    super.init(in: context)
    let environment: Attribute<EnvironmentValues> = context.environment.values
    drawing = context.observingRule {
      (view.value, environment.value, self.placedSize)
    } _: { (canvas: Canvas, environment: EnvironmentValues, size: CGSize) in
      var graphics: GraphicsContext = GraphicsContext(environment: environment, element: self)
      if canvas.isOpaque { graphics.fill(Path(CGRect(origin: .zero, size: size)), with: .color(.black)) }
      canvas.renderer(&graphics, size)
      return graphics.recording.items
    }
  }

  override var isContained: Bool { true }

  override func size(for proposal: ProposedViewSize) -> CGSize {
    ProposalKey(proposal).proposal.replacingUnspecifiedDimensions()
  }

  override func draw(_ proposal: ProposedViewSize) -> DisplayList {
    let (items, size): ([DisplayItem], CGSize) = (drawing.value, size(for: proposal))
    guard !items.isEmpty else { return item(of: [], size: size) }
    var layer: DisplayItem = DisplayItem(items, under: .composite)
    layer.clip = CGRect(origin: .zero, size: size)
    return item(of: [layer], size: size)
  }
}
