import Foundation

extension View {
  /// Keeps the view's place in layout, but draws nothing and takes no input.
  nonisolated public func hidden() -> some View {
    modifier(HiddenModifier())
  }

  /// Cuts off whatever the view draws outside its frame.
  nonisolated public func clipped(antialiased: Bool = false) -> some View {
    modifier(ClipModifier())
  }

  /// Puts the view in front of its siblings with a lower value. The default is 0.
  nonisolated public func zIndex(_ value: Double) -> some View {
    layoutValue(key: ZIndexKey.self, value: value.isNaN ? 0 : value)
  }
}

private struct HiddenModifier {}

extension HiddenModifier: DrawingModifier {
  func draw(_ content: DisplayList, of element: Element, proposal: ProposedViewSize) -> DisplayList { .empty }
}

private struct ClipModifier {}

extension ClipModifier: DrawingModifier {
  func draw(_ content: DisplayList, of element: Element, proposal: ProposedViewSize) -> DisplayList {
    content.clipped(to: CGRect(origin: .zero, size: element.presentedSize(for: proposal)))
  }
}

private enum ZIndexKey: LayoutValueKey {
  static let defaultValue: Double = 0
}

extension Element {
  var zIndex: Double { layoutValue(ZIndexKey.self) ?? 0 }
}
