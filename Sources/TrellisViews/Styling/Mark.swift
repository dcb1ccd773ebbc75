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
  var body: some View { AnyMember(look.styles.marks.mark(kind, direction: direction, in: look)) }
}
