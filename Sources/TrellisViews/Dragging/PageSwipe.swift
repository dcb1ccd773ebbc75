import Foundation
import TrellisCore

/// Lets the page of a tab view be dragged sideways, and turned by a long drag or a flick.
struct PageSwipe: ViewModifier, BuiltInView {
  /// How far a drag must go, or be on course to go.
  private static let threshold: CGFloat = 48

  let isEnabled: Bool
  /// Goes up by one for the next page, and down for the one before.
  @Binding var turns: Int

  @GestureState var shift: CGFloat = 0
  @Environment(\.layoutDirection) var direction: LayoutDirection

  func body(content: Content) -> some View {
    if isEnabled { content.offset(x: shift).clipped().contentShape(Rectangle()).gesture(drag) } else { content }
  }

  private var drag: some Gesture {
    let sign: CGFloat = direction == .leftToRight ? 1 : -1
    return DragGesture()
      .updating($shift) { drag, shift, _ in shift = drag.translation.width * sign }
      .onEnded { drag in
        let way: CGSize = drag.predictedEndTranslation
        if abs(way.width) >= max(Self.threshold, abs(way.height)) { turns += way.width * sign < 0 ? 1 : -1 }
      }
  }
}
