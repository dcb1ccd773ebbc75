import Foundation
import TrellisCore

/// A form whose labels end, and whose controls start, on one line.
struct ColumnsForm<Content: View>: View, BuiltInView {
  let content: Content
  @Environment(\.controlLook) var look: ControlLook

  var body: some View {
    // A Mac would cut off a form that is too tall, and leave its ends out of reach.
    NoTallerThanNeeded {
      ScrollView {
        ColumnsLayout {
          content.environment(\.isInColumns, true).environment(\.isInRow, false)
        }
        .padding(ringRoom)
      }
      .padding(-ringRoom)
    }
  }

  /// A scroll view would cut off the focus rings at its edges. A grid has none.
  private var ringRoom: CGFloat { look.metrics.controls.grid == nil ? 4 : 0 }
}

private struct NoTallerThanNeeded: Layout {
  func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) -> CGSize {
    let needed: CGSize = subviews[0].sizeThatFits(ProposedViewSize(width: proposal.width, height: nil))
    return CGSize(width: needed.width, height: min(needed.height, proposal.height ?? .infinity))
  }

  func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) {
    subviews[0].place(at: bounds.origin, proposal: ProposedViewSize(width: proposal.width, height: bounds.height))
  }
}

extension EnvironmentValues {
  private enum ColumnsKey: EnvironmentKey {
    static let defaultValue: Bool = false
  }

  var isInColumns: Bool {
    get { self[ColumnsKey.self] }
    set { self[ColumnsKey.self] = newValue }
  }
}

extension HorizontalAlignment {
  /// Where a view's label ends. A view with no label is all control.
  static let formColumn: HorizontalAlignment = HorizontalAlignment(FormColumn.self)

  private enum FormColumn: AlignmentID {
    static func defaultValue(in dimensions: ViewDimensions) -> CGFloat { 0 }
  }
}

private struct ColumnsLayout: Layout {
  func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) -> CGSize {
    let frames: [CGRect] = places(of: subviews, width: proposal.width).map(\.frame)
    return CGSize(width: frames.map(\.maxX).max() ?? 0, height: frames.last?.maxY ?? 0)
  }

  func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) {
    for (subview, place) in zip(subviews, places(of: subviews, width: proposal.width)) {
      subview.place(
        at: CGPoint(x: bounds.minX + place.frame.minX, y: bounds.minY + place.frame.minY), proposal: place.offer)
    }
  }

  private func places(of subviews: Subviews, width: CGFloat?) -> [(frame: CGRect, offer: ProposedViewSize)] {
    let labels: [CGFloat] = subviews.map { $0.dimensions(in: .unspecified)[HorizontalAlignment.formColumn] }
    let column: CGFloat = min(labels.max() ?? 0, (width ?? .infinity) * 0.75)
    var y: CGFloat = 0
    var previous: ViewSpacing? = nil
    return zip(subviews, labels).map { subview, label in
      y += previous?.distance(to: subview.spacing, along: .vertical) ?? 0
      previous = subview.spacing
      let x: CGFloat = max(0, column - label)
      let offer: ProposedViewSize = ProposedViewSize(width: width.map { $0 - x }, height: nil)
      let frame: CGRect = CGRect(origin: CGPoint(x: x, y: y), size: subview.sizeThatFits(offer))
      y = frame.maxY
      return (frame, offer)
    }
  }
}
