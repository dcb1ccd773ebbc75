import Foundation
import TrellisCore

/// The widths that a column may have.
struct ColumnWidth: Equatable {
  let minimum: CGFloat
  let ideal: CGFloat
  let maximum: CGFloat
}

extension View {
  /// Fixes the width of the split view's column that this view is in.
  nonisolated public func navigationSplitViewColumnWidth(_ width: CGFloat) -> some View {
    navigationSplitViewColumnWidth(min: width, ideal: width, max: width)
  }

  /// Sets the width of the split view's column that this view is in, and how far its divider can be dragged.
  nonisolated public func navigationSplitViewColumnWidth(min: CGFloat? = nil, ideal: CGFloat, max: CGFloat? = nil)
    -> some View
  {
    modifier(WidthWish(width: ColumnWidth(minimum: min ?? 0, ideal: ideal, maximum: max ?? .infinity)))
  }
}

extension EnvironmentValues {
  private enum ColumnKey: EnvironmentKey {
    static var defaultValue: Binding<[Post<ColumnWidth>]>? { nil }
  }

  fileprivate var columnWidths: Binding<[Post<ColumnWidth>]>? {
    get { self[ColumnKey.self] }
    set { self[ColumnKey.self] = newValue }
  }
}

private struct WidthWish {
  let width: ColumnWidth
  @Environment(\.columnWidths) var board: Binding<[Post<ColumnWidth>]>?
}

extension WidthWish: ViewModifier, BuiltInView {
  func body(content: Content) -> some View { content.posting(width, to: board) }
}

/// A column before the detail, with the divider that resizes it.
struct SplitColumn<Content: View> {
  let usualWidth: CGFloat
  let isSidebar: Bool
  @ViewBuilder let content: Content
  @State var posts: [Post<ColumnWidth>] = []
  @State var dragged: CGFloat? = nil
  /// Where the pointer went down, and how wide the column was.
  @State var grip: (x: CGFloat, width: CGFloat)? = nil
  @Environment(\.controlLook) var look: ControlLook
  @Environment(\.nativeWindow) var window: NativeWindow?
  @Environment(\.layoutDirection) var direction: LayoutDirection
}

extension SplitColumn: View, BuiltInView {
  var body: some View {
    let range: ColumnWidth = posts.last?.value ?? ColumnWidth(minimum: 0, ideal: usualWidth, maximum: .infinity)
    let width: CGFloat = max(range.minimum, min(dragged ?? range.ideal, range.maximum))
    HStack(spacing: 0) {
      // Side by side in a header, the columns' bars would otherwise be one line for Tab.
      content.frame(minWidth: 0, maxWidth: .infinity).clipped().focusSection(isEnabled: window?.hasHeader == true)
        .background(isSidebar ? look.metrics.splits.sidebarBackground : AnyShapeStyle(.clear))
      Divider()
    }
    .overlay {
      GeometryReader { proxy in
        Color.clear.frame(width: look.metrics.splits.columnGripWidth).contentShape(.rect)
          .dragged { drag(to: $0, from: proxy.size.width) }
          .pointerStyle(.columnResize)
          .frame(maxWidth: .infinity, alignment: .trailing)
      }
    }
    .environment(\.columnWidths, $posts)
    .modifier(Remembering(key: isSidebar ? "sidebarWidth" : "contentWidth", value: $dragged))
    .transformEnvironment(\.listOptions.kind) { [isSidebar] in if isSidebar { $0 = .sidebar } }
    .layoutValue(
      key: SplitLayout.Width.self, value: ColumnWidth(minimum: range.minimum, ideal: width, maximum: range.maximum))
  }

  private func drag(to point: CGPoint?, from width: CGFloat) {
    guard let point else {
      grip = nil
      return
    }
    guard let grip else {
      grip = (point.x, width)
      return
    }
    dragged = max(64, grip.width + (point.x - grip.x) * (direction == .leftToRight ? 1 : -1))
  }
}

/// Gives each column its width, and the last the rest. Where room is short, the others shrink in proportion.
struct SplitLayout: Layout {
  enum Width: LayoutValueKey {
    static let defaultValue: ColumnWidth? = nil
  }

  /// Widths are multiples of this.
  let unit: CGFloat

  private func widths(_ subviews: Subviews, in total: CGFloat?) -> [CGFloat] {
    let ranges: [ColumnWidth?] = subviews.dropLast().map { view in
      // One that is covered takes no room, whatever it is offered.
      view.sizeThatFits(ProposedViewSize(width: 64, height: 64)).width == 0 ? nil : view[Width.self]
    }
    let wanted: CGFloat = ranges.reduce(0) { $0 + ($1?.ideal ?? 0) }
    let room: CGFloat = total.map { max($0 - 280, $0 * 0.55) } ?? wanted
    let widths: [CGFloat] = ranges.map { range in
      range.map { (max($0.minimum, $0.ideal * (wanted > room ? room / wanted : 1)) / unit).rounded(.down) * unit } ?? 0
    }
    return widths + [total.map { max(0, $0 - widths.reduce(0, +)) } ?? 400]
  }

  func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) -> CGSize {
    CGSize(width: widths(subviews, in: proposal.width).reduce(0, +), height: proposal.height ?? 400)
  }

  func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) {
    var x: CGFloat = bounds.minX
    for (view, width) in zip(subviews, widths(subviews, in: bounds.width)) {
      view.place(at: CGPoint(x: x, y: bounds.minY), proposal: ProposedViewSize(width: width, height: bounds.height))
      x += width
    }
  }
}
