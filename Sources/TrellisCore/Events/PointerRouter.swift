import Foundation

/// Turns presses and releases of the pointer into clicks on views.
struct PointerRouter {
  private var pressed: InteractionTarget? = nil

  mutating func press(at point: CGPoint, in list: DisplayList) {
    pressed?.interaction?.isPressed?.wrappedValue = false
    pressed = list.hit(at: point)?.target
    pressed?.interaction?.isPressed?.wrappedValue = true
  }

  func drag(to point: CGPoint, in list: DisplayList) {
    pressed?.interaction?.isPressed?.wrappedValue = list.hit(at: point)?.target == pressed
  }

  /// A click is a press and a release on the same view.
  mutating func release(at point: CGPoint, in list: DisplayList) {
    defer { pressed = nil }
    guard let interaction = pressed?.interaction else { return }
    interaction.isPressed?.wrappedValue = false
    if list.hit(at: point)?.target == pressed { interaction.activate() }
  }
}
