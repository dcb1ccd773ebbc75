import Foundation

/// Something that the user did. Points are in the surface's coordinates.
package enum InputEvent: Equatable, Sendable {
  /// A key went down. A terminal reports repeats like this too, and no releases.
  case key(KeyEquivalent, EventModifiers)
  case keyRepeat(KeyEquivalent, EventModifiers)
  case keyUp(KeyEquivalent, EventModifiers)
  /// Text that comes from no one key.
  case text(TextEntry)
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
  case wheel(CGPoint, by: CGSize, EventModifiers = [])
  /// A part of a scroll that the host makes smooth.
  case scroll(CGPoint, by: CGSize, ScrollStage)
  /// Two fingers moved on a touchpad.
  case pinch(CGPoint, by: Pinch)
  /// The fingers were lifted.
  case pinchEnded
}

/// What a smooth scroll's distance stands for. Content that snaps answers a notch or a lift whole, and does not coast.
package enum ScrollStage: Sendable {
  /// The wheel turned by a notch, which the host will spread over some frames.
  case notch
  /// Fingers moved on a touchpad.
  case touch
  /// The fingers were lifted. The distance is how far they moved in a second.
  case lift
  /// One frame's share of a notch, or of what follows a lift.
  case coast
}

/// What two fingers have done since the last event.
package struct Pinch: Equatable, Sendable {
  let magnification: CGFloat
  /// Clockwise.
  let rotation: Angle
  let modifiers: EventModifiers

  package init(magnification: CGFloat = 1, rotation: Angle = .zero, modifiers: EventModifiers = []) {
    self.magnification = magnification
    self.rotation = rotation
    self.modifiers = modifiers
  }
}

/// Text for the field that has the focus.
package enum TextEntry: Equatable, Sendable {
  /// What an input method or a dead key has made.
  case typed(String)
  case pasted(String)
  /// What an input method has so far, with its caret after some scalars. It is empty when that ends.
  case composing(String, caret: Int)
}

extension KeyEquivalent {
  /// The key that asks for a context menu. It and the function keys have the characters that they do on a Mac.
  package static let menu: KeyEquivalent = "\u{F735}"

  /// `nil` unless the number is from 1 to 35.
  package static func function(_ number: Int) -> KeyEquivalent? {
    guard (1...35).contains(number) else { return nil }
    return Unicode.Scalar(0xF703 + number).map { KeyEquivalent(Character($0)) }
  }
}
