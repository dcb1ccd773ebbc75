import Foundation
import TrellisCore

/// The round handle of a switch or a slider.
struct Knob {
  let edgeOpacity: Double
  let isHovered: Bool
  var isPressed: Bool = false
}

extension Knob: View, BuiltInView {
  var body: some View {
    Circle().fill(Color(white: isPressed ? 0.85 : isHovered ? 0.93 : 1))
      .strokeBorder(Color(white: 0, opacity: edgeOpacity))
  }
}
