import Foundation
import TrellisGraph

extension View {
  /// Marks a view whose bars lie above and below its `contentBetweenBars`.
  nonisolated package func barArea() -> some View { modifier(BarMarker<BarAreaElement>()) }

  /// Makes this view's frame a safe area. What ignores that reaches the top and the bottom of the nearest `barArea`.
  ///
  /// Unless the theme's bars let a page show through, as a phone's do, neither marker is built.
  nonisolated package func contentBetweenBars() -> some View { modifier(BarMarker<BetweenBarsElement>()) }
}

private struct BarMarker<Marker: BarMarkerElement> {}

extension BarMarker: PrimitiveModifier {
  static func makeList(_ modifier: Field<Self>, in context: ViewContext, content: @escaping (ViewContext) -> ViewList)
    -> ViewList
  {
    guard context.services.theme.showsContentUnderBars else { return content(context) }
    var inner: ViewContext = context.decorated { Marker($0, in: $1) }
    inner.hasSafeArea = true
    return content(inner)
  }
}

class BarMarkerElement: WrapperElement {
  required override init(_ content: Element, in context: ViewContext) {
    super.init(content, in: context)
  }
}

private final class BarAreaElement: BarMarkerElement {
  override func answer<Capability>(_ request: CapabilityRequest<Capability>) -> Capability? {
    request.offer(self)
  }
}

final class BetweenBarsElement: BarMarkerElement {
  /// Adds the bars that a frame in the window lies against, once it has grown by `insets`.
  func addBars(to insets: inout EdgeInsets, around frame: CGRect) {
    guard let area: CGRect = nearest(BarAreaElement.self)?.frameInWindow else { return }
    let safe: CGRect = frameInWindow
    // A frame that overflows a little, as a tall stack's background does, still counts as touching.
    if frame.minY - insets.top < safe.minY + 0.01 { insets.top = max(insets.top, frame.minY - area.minY) }
    if frame.maxY + insets.bottom > safe.maxY - 0.01 { insets.bottom = max(insets.bottom, area.maxY - frame.maxY) }
  }

  override func answer<Capability>(_ request: CapabilityRequest<Capability>) -> Capability? {
    request.offer(self)
  }
}
