import Foundation
import TrellisGraph

extension View {
  /// Cuts off whatever the view draws outside a shape.
  nonisolated public func clipShape<Outline: Shape>(_ shape: Outline, style: FillStyle = FillStyle()) -> some View {
    modifier(ClipEffect(shape: shape, style: style))
  }

  /// Cuts the view to its frame, with rounded corners.
  nonisolated public func cornerRadius(_ radius: CGFloat, antialiased: Bool = true) -> some View {
    clipShape(RoundedRectangle(cornerRadius: radius, style: .circular), style: FillStyle(antialiased: antialiased))
  }

  /// Shows the view only where another is opaque. That one is offered this view's size.
  nonisolated public func mask<Mask: View>(alignment: Alignment = .center, @ViewBuilder _ mask: () -> Mask)
    -> some View
  {
    modifier(
      LayerModifier(layer: mask(), arrangement: LayerArrangement(alignment: alignment, isInFront: true, isMask: true)))
  }

  /// Shows the view only where another is opaque. That one is offered this view's size.
  @_disfavoredOverload
  nonisolated public func mask<Mask: View>(_ mask: Mask) -> some View {
    self.mask { mask }
  }

  /// Makes a shape the part of the view that takes clicks, whatever it draws.
  nonisolated public func contentShape<Outline: Shape>(_ shape: Outline, eoFill: Bool = false) -> some View {
    modifier(HitShape(shape: shape, eoFill: eoFill))
  }

  /// With `false`, lets clicks through to what is behind the view.
  nonisolated public func allowsHitTesting(_ enabled: Bool) -> some View {
    modifier(HitSwitch(isEnabled: enabled))
  }
}

private struct ClipEffect<Outline: Shape> {
  var shape: Outline
  let style: FillStyle

  var animatableData: Outline.AnimatableData {
    get { shape.animatableData }
    set { shape.animatableData = newValue }
  }
}

extension ClipEffect: VisualModifier {
  static var name: String { "clipShape" }
  static var hasShape: Bool { true }
  var numbers: Double { 0 }

  func effect(on size: CGSize, palette: Attribute<Palette>, direction: Attribute<LayoutDirection>) -> Effect? {
    .clip(shape.path(in: size, direction: direction.value), style)
  }
}

private struct HitShape<Outline: Shape> {
  let shape: Outline
  let eoFill: Bool
}

extension HitShape: DrawingModifier {
  func draw(_ content: DisplayList, of element: Element, proposal: ProposedViewSize) -> DisplayList {
    let size: CGSize = element.presentedSize(for: proposal)
    let path: Path = shape.path(in: CGRect(origin: .zero, size: size))
    guard element.isDrawable(path) else { return content }
    return content.marked(HitArea(path: path, eoFill: eoFill), size: size)
  }
}

private struct HitSwitch: Equatable {
  let isEnabled: Bool
}

extension HitSwitch: DrawingModifier {
  func draw(_ content: DisplayList, of element: Element, proposal: ProposedViewSize) -> DisplayList {
    isEnabled ? content : content.marked(Passive(), size: element.presentedSize(for: proposal))
  }
}
