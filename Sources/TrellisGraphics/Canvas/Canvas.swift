import Foundation
import TrellisCore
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
    context.makeElement { CanvasElement(view, element: $0, in: context) }
  }
}

@MainActor
private final class CanvasElement: CustomElement {
  static let remembersSizes: Bool = false

  private let element: Element
  private let symbols: Children
  private let drawing: Attribute<[DisplayItem]>

  init<Symbols: View>(_ field: Field<Canvas<Symbols>>, element: Element, in context: ViewContext) {
    let list: ViewList = context.cutOffFromRow.forChildren(of: element).makeList(field[\.symbols])
    let symbols: Children = Children(list, in: context.subgraph)
    let view: Attribute<Canvas<Symbols>> = field.attribute(in: context.subgraph)
    let environment: Attribute<EnvironmentValues> = context.environment.values
    self.element = element
    self.symbols = symbols
    drawing = context.observingRule {
      (view.value, environment.value, element.placedSize, symbols.elements.map { Self.resolve($0, in: element) })
    } _: {
      (canvas: Canvas<Symbols>, environment: EnvironmentValues, size: CGSize, symbols: [GraphicsContext.ResolvedSymbol])
      in
      var graphics: GraphicsContext = GraphicsContext(environment: environment, element: element, symbols: symbols)
      if canvas.isOpaque { graphics.fill(Path(CGRect(origin: .zero, size: size)), with: .color(.black)) }
      canvas.renderer(&graphics, size)
      return graphics.recording.items
    }
  }

  var isContained: Bool { true }
  var subelements: [Element] { symbols.elements }

  func measure(_ proposal: ProposedViewSize) -> CGSize { proposal.replacingUnspecifiedDimensions() }

  func placement(of child: Element, proposal: ProposedViewSize) -> ChildPlacement? {
    child.placement(offering: .unspecified)
  }

  func draw(_ proposal: ProposedViewSize) -> DisplayList {
    let items: [DisplayItem] = drawing.value
    let size: CGSize = element.size(for: proposal)
    guard !items.isEmpty else { return element.item(of: [], size: size) }
    var layer: DisplayItem = DisplayItem(items, under: .composite)
    layer.clip = CGRect(origin: .zero, size: size)
    return element.item(of: [layer], size: size)
  }

  private static func resolve(_ symbol: Element, in canvas: Element) -> GraphicsContext.ResolvedSymbol {
    let place: ChildPlacement = symbol.placement(offering: .unspecified)
    let items: [DisplayItem] = DisplayList(children: [symbol.drawn(at: place, in: canvas)]).items()
    return GraphicsContext.ResolvedSymbol(size: place.frame.size, element: symbol, drawing: Drawing(items))
  }
}
