import SwiftUI

/// Fills the screen, and shows the last gesture to have ended.
struct Gestures: View {
  @State private var last: String = "nothing"

  var body: some View {
    Text(last).frame(maxWidth: .infinity, maxHeight: .infinity).contentShape(.rect)
      .onTapGesture(count: 2) { last = "double" }
      .onTapGesture { last = "single" }
      .onLongPressGesture { last = "held" }
      .gesture(DragGesture().onEnded { last = "dragged \($0.translation.width)" })
      .gesture(MagnifyGesture().onEnded { last = "magnified \(($0.magnification * 100).rounded())" })
      .gesture(RotateGesture().onEnded { last = "rotated \($0.rotation.degrees.rounded())" })
  }
}
