import Foundation
import TrellisCore

/// A card that stands on the bottom of the window. A drag takes it to another of its heights, or dismisses it.
struct PhoneSheet<Content: View> {
  /// What shows of the window above a sheet of full height.
  private static var headroom: CGFloat { 24 }

  let wishes: PresentationWish
  let dismiss: @MainActor () -> Void
  let content: Content
  /// Counts its heights from the lowest.
  @State var level: Int = 0
  @GestureState var pull: CGFloat = 0
  @Environment(\.controlAnimation) var animation: Animation?
}

extension PhoneSheet: View, BuiltInView {
  var body: some View {
    GeometryReader { window in
      let heights: [CGFloat] = heights(in: window.size)
      let resting: CGFloat = heights[min(level, heights.count - 1)]
      let shown: CGFloat = min(resting - pull, heights[heights.count - 1])
      // Below its resting height it only moves, so that its content is not laid out again.
      card(height: max(resting, shown), heights: heights)
        .gesture(drag(from: resting, among: heights))
        .offset(y: max(0, resting - shown))
        .frame(width: window.size.width, height: window.size.height, alignment: .bottom)
        .background { Color.clear.contentShape(.rect).onTapGesture(perform: dismiss).accessibilityHidden(true) }
    }
    .environment(\.isRaised, true)
  }

  private func heights(in window: CGSize) -> [CGFloat] {
    let full: CGFloat = max(0, window.height - Self.headroom)
    let heights: Set<CGFloat> = Set((wishes.detents ?? []).map { $0.heightOnPhone(of: full) })
    return heights.isEmpty ? [full] : heights.sorted()
  }

  @MainActor
  private func card(height: CGFloat, heights: [CGFloat]) -> some View {
    let radius: CGFloat = wishes.cornerRadius ?? 12
    return content.frame(minWidth: 0, maxWidth: .infinity).frame(height: height)
      .background(wishes.background ?? AnyShapeStyle(.windowBackground))
      .overlay(alignment: .top) {
        if wishes.handle == .visible || wishes.handle == nil && heights.count > 1 { handle(levels: heights.count) }
      }
      .clipShape(UnevenRoundedRectangle(topLeadingRadius: radius, topTrailingRadius: radius))
      .contentShape(.rect)
  }

  /// It is a button, so that the keyboard too can reach each height.
  @MainActor
  private func handle(levels: Int) -> some View {
    Control(role: .button, action: { withAnimation(animation) { level = (level + 1) % levels } }) { _, _ in
      Capsule().fill(.placeholder).frame(width: 36, height: 5).padding(5)
    }
    .accessibilityLabel("Sheet height")
  }

  @MainActor
  private func drag(from resting: CGFloat, among heights: [CGFloat]) -> some Gesture {
    DragGesture(coordinateSpace: .global)
      .updating($pull) { drag, pull, _ in pull = drag.translation.height }
      .onEnded { drag in
        let aim: CGFloat = resting - drag.predictedEndTranslation.height
        guard aim > heights[0] - min(heights[0] / 2, 160) else { return dismiss() }
        let nearest: Int? = heights.indices.min { abs(heights[$0] - aim) < abs(heights[$1] - aim) }
        withAnimation(animation) { level = nearest ?? 0 }
      }
  }
}
