import Foundation
import TrellisCore

/// Views side by side, with dividers that can be dragged.
public struct HSplitView<Content: View>: View, BuiltInView {
  private let content: Content

  /// Creates the view. Each pane keeps within the widths that its frame allows.
  public init(@ViewBuilder content: () -> Content) {
    self.content = content()
  }

  public var body: some View { Panes(axis: .horizontal, content: content) }
}

/// Views one above another, with dividers that can be dragged.
public struct VSplitView<Content: View>: View, BuiltInView {
  private let content: Content

  /// Creates the view. Each pane keeps within the heights that its frame allows.
  public init(@ViewBuilder content: () -> Content) {
    self.content = content()
  }

  public var body: some View { Panes(axis: .vertical, content: content) }
}

private struct Panes<Content: View> {
  let axis: Axis
  let content: Content
  /// Where each divider that has been dragged was left, by the pane before it.
  @State var stops: [Subview.ID: CGFloat] = [:]
  @Namespace var space: Namespace.ID
  @Environment(\.controlLook) var look: ControlLook
}

extension Panes: View, BuiltInView {
  var body: some View {
    Group(subviews: content) { panes in
      PaneLayout(axis: axis, unit: look.metrics.controls.unit[axis], stops: panes.map { stops[$0.id] }) {
        ForEach(panes) { pane in
          ZStack { pane }
          if pane.id != panes.last?.id { divider(after: pane.id) }
        }
      }
    }
    .coordinateSpace(name: space)
  }

  @MainActor
  private func divider(after pane: Subview.ID) -> some View {
    let isAcross: Bool = axis == .horizontal
    return (isAcross ? AnyLayout(HStackLayout()) : AnyLayout(VStackLayout())) { Divider() }
      .overlay {
        Color.clear.padding(isAcross ? .horizontal : .vertical, -look.metrics.splits.dividerReach).contentShape(.rect)
          .gesture(
            DragGesture(minimumDistance: 1, coordinateSpace: .named(space)).onChanged { drag in
              stops[pane] = isAcross ? drag.location.x : drag.location.y
            }
          )
          .pointerStyle(isAcross ? .columnResize : .rowResize)
      }
      .zIndex(1)
  }
}

/// Takes panes and dividers in turn.
private struct PaneLayout: Layout {
  let axis: Axis
  /// Lengths are multiples of this.
  let unit: CGFloat
  /// Where each pane is to end. One that has no stop gets an equal share of what is left.
  let stops: [CGFloat?]

  private func proposal(_ length: CGFloat?, across size: CGSize) -> ProposedViewSize {
    axis == .horizontal
      ? ProposedViewSize(width: length, height: size.height) : ProposedViewSize(width: size.width, height: length)
  }

  func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) -> CGSize {
    let ideal: [CGSize] = subviews.map { $0.sizeThatFits(.unspecified) }
    let length: CGFloat = ideal.reduce(0) { $0 + $1[axis] }
    return proposal.replacingUnspecifiedDimensions(
      by: axis == .horizontal
        ? CGSize(width: length, height: ideal.map(\.height).max() ?? 0)
        : CGSize(width: ideal.map(\.width).max() ?? 0, height: length))
  }

  func placeSubviews(in bounds: CGRect, proposal _: ProposedViewSize, subviews: Subviews, cache: inout Void) {
    let ranges: [(least: CGFloat, most: CGFloat)] = subviews.map { view in
      (
        view.sizeThatFits(proposal(0, across: bounds.size))[axis],
        view.sizeThatFits(proposal(.infinity, across: bounds.size))[axis]
      )
    }
    var offset: CGFloat = 0
    for (index, view) in subviews.enumerated() {
      let (left, later) = (bounds.size[axis] - offset, ranges[(index + 1)...])
      let wanted: CGFloat = stops[index / 2].map { $0 - offset } ?? left / CGFloat(stops.count - index / 2)
      // The later views must fit, and fill the rest if they can.
      let fitting: CGFloat = min(
        max(wanted, left - later.reduce(0) { $0 + $1.most }), left - later.reduce(0) { $0 + $1.least })
      let length: CGFloat = max(ranges[index].least, min((fitting / unit).rounded(.down) * unit, ranges[index].most))
      let middle: CGFloat = offset + length / 2
      view.place(
        at: axis == .horizontal
          ? CGPoint(x: bounds.minX + middle, y: bounds.midY) : CGPoint(x: bounds.midX, y: bounds.minY + middle),
        anchor: .center, proposal: proposal(length, across: bounds.size))
      offset += length
    }
  }
}
