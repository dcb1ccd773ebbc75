import Foundation
import TrellisCore

/// A tick or a small arrow in the foreground style, or the room for one. It says nothing.
struct Mark {
  enum Kind {
    case tick, down, onward, back
  }

  let kind: Kind?
  @Environment(\.controlLook) var look: ControlLook
  @Environment(\.layoutDirection) var direction: LayoutDirection
}

extension Mark: View, BuiltInView {
  var body: some View {
    let (character, line): (String, Polyline?) =
      switch kind {
      case nil: (" ", nil)
      case .tick: ("✓", .tick)
      case .down: ("▾", .down)
      case .onward, .back: (kind == .onward) == (direction == .leftToRight) ? ("›", .right) : ("‹", .left)
      }
    if look.isCells {
      Text(character).fixedSize().decorative()
    } else {
      let side: CGFloat = look.scaled(kind == .tick ? look.metrics.tick : look.metrics.arrow)
      ZStack { line?.stroke(style: Polyline.pen(width: look.metrics.arrowPen)) }.frame(width: side, height: side)
        // The arrow has been chosen for the direction, and a shape would mirror it again.
        .environment(\.layoutDirection, .leftToRight)
    }
  }
}
