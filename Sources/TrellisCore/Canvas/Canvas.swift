import Foundation
import TrellisGraph

/// A view that takes the space it is offered, and draws in it with a closure.
public struct Canvas<Symbols: View> {
  /// Views with tags, which the closure can draw.
  public var symbols: Symbols
  /// Draws the view. It runs again when the size, the environment or anything observable that it read changes.
  public var renderer: (inout GraphicsContext, CGSize) -> Void
  /// Whether the drawing lies on black.
  public var isOpaque: Bool

  /// Creates a canvas. It always draws in step with the rest of the frame, which `rendersAsynchronously` only permits
  /// it not to.
  public init(
    opaque: Bool = false, colorMode: ColorRenderingMode = .nonLinear, rendersAsynchronously: Bool = false,
    renderer: @escaping (inout GraphicsContext, CGSize) -> Void, @ViewBuilder symbols: () -> Symbols
  ) {
    (self.renderer, self.symbols, isOpaque) = (renderer, symbols(), opaque)
  }

  /// Creates a canvas with no symbols.
  public init(
    opaque: Bool = false, colorMode: ColorRenderingMode = .nonLinear, rendersAsynchronously: Bool = false,
    renderer: @escaping (inout GraphicsContext, CGSize) -> Void
  ) where Symbols == EmptyView {
    self.init(opaque: opaque, renderer: renderer) { EmptyView() }
  }
}

extension Canvas: View, ElementView {
  public var body: Never { noBody(Self.self) }

  package static func makeElement(_ view: Field<Self>, in context: ViewContext) -> Element {
    CanvasElement(view, in: context)
  }
}

private final class CanvasElement: Element {
  private var drawing: Attribute<[DisplayItem]>!
  private var symbols: Children!

  init<Symbols: View>(_ field: Field<Canvas<Symbols>>, in context: ViewContext) {
    super.init(in: context)
    symbols = Children(context.cutOffFromRow.forChildren(of: self).makeList(field[\.symbols]), in: subgraph)
    let (view, environment): (Attribute<Canvas<Symbols>>, Attribute<EnvironmentValues>) = (
      field.attribute(in: subgraph), context.environment.values
    )
    drawing = context.observingRule {
      (view.value, environment.value, self.placedSize, self.symbols.elements.map(self.resolve))
    } _: {
      (canvas: Canvas<Symbols>, environment: EnvironmentValues, size: CGSize, symbols: [GraphicsContext.ResolvedSymbol])
      in
      var graphics: GraphicsContext = GraphicsContext(environment: environment, element: self, symbols: symbols)
      if canvas.isOpaque { graphics.fill(Path(CGRect(origin: .zero, size: size)), with: .color(.black)) }
      canvas.renderer(&graphics, size)
      return graphics.recording.items
    }
  }

  override var isContained: Bool { true }
  override var subelements: [Element] { symbols.elements }

  override func placement(of child: Element, proposal: ProposedViewSize) -> ChildPlacement? {
    child.placement(offering: .unspecified)
  }

  private func resolve(_ symbol: Element) -> GraphicsContext.ResolvedSymbol {
    let place: ChildPlacement = symbol.placement(offering: .unspecified)
    let items: [DisplayItem] = DisplayList(children: [symbol.drawn(at: place, in: self)]).items()
    return GraphicsContext.ResolvedSymbol(size: place.frame.size, element: symbol, drawing: Drawing(items))
  }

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
