import Foundation
import TrellisCore

/// A card that stands on the bottom of the window. A drag takes it to another of its heights, or dismisses it.
struct PhoneSheet<Content: View> {
  /// What shows of the window above a sheet of full height.
  private static var headroom: CGFloat { 24 }

  let wishes: PresentationWish
  let dismiss: @MainActor () -> Void
  let content: Content
  @State var chosen: PresentationDetent? = nil
  @GestureState var pull: CGFloat = 0
  @Environment(\.controlAnimation) var animation: Animation?
}

extension PhoneSheet: View, BuiltInView {
  private typealias Stop = (detent: PresentationDetent, height: CGFloat)

  var body: some View {
    GeometryReader { window in
      let stops: [Stop] = stops(in: window.size)
      let level: Int = stops.firstIndex { $0.detent == wishes.detent?.value ?? chosen } ?? 0
      let resting: CGFloat = stops[level].height
      let shown: CGFloat = min(resting - pull, stops[stops.count - 1].height)
      // Below its resting height it only moves, so that its content is not laid out again.
      card(height: max(resting, shown))
        .overlay(alignment: .top) {
          if wishes.handle == .visible || wishes.handle == nil && stops.count > 1 {
            handle(to: stops[(level + 1) % stops.count].detent)
          }
        }
        .gesture(drag(from: resting, among: stops))
        .offset(y: max(0, resting - shown))
        .frame(width: window.size.width, height: window.size.height, alignment: .bottom)
        .background { Color.clear.contentShape(.rect).onTapGesture(perform: dismiss).accessibilityHidden(true) }
    }
    .environment(\.isRaised, true)
  }

  /// From the lowest, and never none.
  private func stops(in window: CGSize) -> [Stop] {
    let full: CGFloat = max(0, window.height - Self.headroom)
    let stops: [Stop] = (wishes.detents ?? []).map { detent in
      (detent, min(full, detent.isMedium ? full * 0.53 : detent.height(of: full)).rounded())
    }
    return stops.isEmpty ? [(.large, full)] : stops.sorted { $0.height < $1.height }
  }

  @MainActor
  private func choose(_ detent: PresentationDetent) {
    withAnimation(animation) {
      if let binding = wishes.detent?.binding { binding.wrappedValue = detent } else { chosen = detent }
    }
  }

  @MainActor
  private func card(height: CGFloat) -> some View {
    let radius: CGFloat = wishes.cornerRadius ?? 12
    return content.frame(minWidth: 0, maxWidth: .infinity).frame(height: height)
      .background { wishes.background ?? AnyView(Rectangle().fill(.windowBackground)) }
      .clipShape(UnevenRoundedRectangle(topLeadingRadius: radius, topTrailingRadius: radius))
      .contentShape(.rect)
  }

  /// It is a button, so that the keyboard too can reach each height.
  @MainActor
  private func handle(to next: PresentationDetent) -> some View {
    Control(role: .button, action: { choose(next) }) { _, _ in
      Capsule().fill(.placeholder).frame(width: 36, height: 5).padding(5)
    }
    .accessibilityLabel(.own("Sheet height"))
  }

  @MainActor
  private func drag(from resting: CGFloat, among stops: [Stop]) -> some Gesture {
    DragGesture(coordinateSpace: .global)
      .updating($pull) { drag, pull, _ in pull = drag.translation.height }
      .onEnded { drag in
        let aim: CGFloat = resting - drag.predictedEndTranslation.height
        guard aim > stops[0].height - min(stops[0].height / 2, 160) else { return dismiss() }
        if let nearest = stops.min(by: { abs($0.height - aim) < abs($1.height - aim) }) { choose(nearest.detent) }
      }
  }
}
