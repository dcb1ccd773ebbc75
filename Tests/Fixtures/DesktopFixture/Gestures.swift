import SwiftUI

/// Fills the window, and prints each gesture as it ends.
struct Gestures: View {
  var body: some View {
    Color.blue
      .onTapGesture(count: 2) { say("double") }
      .onTapGesture { say("single") }
      .onLongPressGesture(minimumDuration: 1) { say("held") }
      .gesture(DragGesture().onEnded { say("dragged \($0.translation.width)") })
      .gesture(MagnifyGesture().onEnded { say("magnified \($0.magnification > 1)") })
      .gesture(RotateGesture().onEnded { say("rotated \($0.rotation.degrees.rounded())") })
  }
}
