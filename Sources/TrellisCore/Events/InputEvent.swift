import Foundation

/// Something that the user did. Points are in the surface's coordinates.
package enum InputEvent: Equatable, Sendable {
  /// A key went down. A terminal reports repeats like this too, and no releases.
  case key(KeyEquivalent, EventModifiers)
  case keyRepeat(KeyEquivalent, EventModifiers)
  case keyUp(KeyEquivalent, EventModifiers)
  /// The pointer moved with no button down, or with `nil` left the surface.
  case pointerMoved(CGPoint?)
  /// The primary button went down.
  case pointerDown(CGPoint, Click = Click())
  /// The pointer moved while the primary button was down.
  case pointerDragged(CGPoint)
  /// The primary button came up.
  case pointerUp(CGPoint)
  /// The secondary button went down, which asks for a context menu.
  case secondaryClick(CGPoint)
  /// The wheel turned. A positive distance brings what is further down, or to the right, into view.
  case wheel(CGPoint, by: CGSize)
}
