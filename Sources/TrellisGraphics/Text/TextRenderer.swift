import Foundation
import TrellisCore

/// Draws text in place of `Text` itself.
public protocol TextRenderer: Animatable {
  /// Draws the text.
  func draw(layout: Text.Layout, in ctx: inout GraphicsContext)
  /// Returns the size of the text. By default it is the usual one.
  func sizeThatFits(proposal: ProposedViewSize, text: TextProxy) -> CGSize
  /// How far outside the text the drawing reaches. Nothing is cut off here, so it need not be given.
  var displayPadding: EdgeInsets { get }
}

extension TextRenderer {
  public func sizeThatFits(proposal: ProposedViewSize, text: TextProxy) -> CGSize { text.sizeThatFits(proposal) }
  public var displayPadding: EdgeInsets { EdgeInsets() }
}

/// A text, for measuring.
public struct TextProxy {
  fileprivate let view: LayoutSubview

  /// Returns the size that the text takes when it is offered `proposal`.
  public func sizeThatFits(_ proposal: ProposedViewSize) -> CGSize { view.sizeThatFits(proposal) }
}

extension View {
  /// Has a renderer draw each text in this view. It decides the size only if the view is itself a text.
  nonisolated public func textRenderer(_ renderer: some TextRenderer) -> some View {
    modifier(Rendering(renderer: renderer, decidesSize: Self.self == Text.self))
  }
}

private struct Rendering<Renderer: TextRenderer> {
  var renderer: Renderer
  let decidesSize: Bool
  @Environment(\.self) var environment: EnvironmentValues
}

extension Rendering: Animatable {
  var animatableData: Renderer.AnimatableData {
    get { renderer.animatableData }
    set { renderer.animatableData = newValue }
  }
}

extension Rendering: ViewModifier, BuiltInView {
  func body(content: Content) -> some View {
    let drawn: some View = content.modifier(Redrawing(renderer: renderer, environment: environment))
    if decidesSize { Sizing(renderer: renderer) { drawn } } else { drawn }
  }
}

private struct Redrawing<Renderer: TextRenderer> {
  let renderer: Renderer
  let environment: EnvironmentValues
}

extension Redrawing: DrawingModifier {
  func draw(_ content: DisplayList, of element: Element, proposal: ProposedViewSize) -> DisplayList {
    let services: ViewServices = element.instance.services
    return content.replacingItems { item, text in
      // An editor's lines have no text of their own, and the item that has it has no lines.
      guard text != nil, let layout: TextLayout = item.shownText, !layout.lines.isEmpty else { return nil }
      var graphics: GraphicsContext = GraphicsContext(environment: environment, element: element, symbols: [])
      renderer.draw(layout: Text.Layout(layout, engine: services.text.engine), in: &graphics)
      var redrawn: DisplayItem = item
      redrawn.content = .drawing(Drawing(graphics.recording.items))
      redrawn.version = -services.nextSerial()
      return DisplayList(redrawn, text: text)
    }
  }
}

/// Sound because a layout is only ever asked on the main actor.
private struct Sizing<Renderer: TextRenderer>: Layout, @unchecked Sendable {
  let renderer: Renderer

  func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) -> CGSize {
    renderer.sizeThatFits(proposal: proposal, text: TextProxy(view: subviews[0]))
  }

  func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) {
    subviews[0].place(at: bounds.origin, proposal: proposal)
  }
}
