import TrellisGraph

extension View {
  /// Marks the view's frame as focused or pressed, in whatever way suits the host.
  nonisolated package func highlighted(_ highlight: DisplayItem.Highlight?) -> some View {
    modifier(HighlightModifier(highlight: highlight))
  }
}

private struct HighlightModifier: Equatable {
  let highlight: DisplayItem.Highlight?
}

extension HighlightModifier: DrawingModifier {
  func draw(_ content: DisplayList, of element: Element, proposal: ProposedViewSize) -> DisplayList {
    guard let highlight else { return content }
    let mark: DisplayList = element.item(.highlight(highlight), size: element.presentedSize(for: proposal))
    return DisplayList(stacking: [content, mark])
  }
}
