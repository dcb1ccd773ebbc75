import Foundation

/// Turns presses and releases of the pointer into clicks on views.
struct PointerRouter {
  private var pressed: InteractionTarget? = nil
  /// Where the pressed view was, and its own size, if it follows a drag.
  private var dragged: (frame: CGRect, size: CGSize)? = nil

  mutating func press(at point: CGPoint, in list: DisplayList) {
    // A host may lose a release.
    end()
    guard let target = list.hit(at: point)?.target, let interaction = target.interaction, !interaction.isDisabled else {
      return
    }
    pressed = target
    interaction.isPressed?.wrappedValue = true
    guard interaction.drag != nil else { return }
    list.walk(in: CGRect(around: point)) { list, space in
      guard case .annotated(let annotation, _) = list.content, annotation.kind == .interaction(target) else { return }
      dragged = (space.frame(of: annotation.size), annotation.size)
    }
    follow(point)
  }

  func drag(to point: CGPoint, in list: DisplayList) {
    pressed?.interaction?.isPressed?.wrappedValue = list.hit(at: point)?.target == pressed
    follow(point)
  }

  /// A click is a press and a release on the same view.
  mutating func release(at point: CGPoint, in list: DisplayList) {
    let clicked: Interaction? = list.hit(at: point)?.target == pressed ? pressed?.interaction : nil
    follow(point)
    end()
    clicked?.activate()
  }

  private func follow(_ point: CGPoint) {
    guard let (frame, size) = dragged, let interaction = pressed?.interaction, !interaction.isDisabled else { return }
    let x: CGFloat = (point.x - frame.minX) * (frame.width > 0 ? size.width / frame.width : 1)
    let y: CGFloat = (point.y - frame.minY) * (frame.height > 0 ? size.height / frame.height : 1)
    interaction.drag?(CGPoint(x: x, y: y), size)
  }

  private mutating func end() {
    let interaction: Interaction? = pressed.take()?.interaction
    interaction?.isPressed?.wrappedValue = false
    if let (_, size) = dragged.take() { interaction?.drag?(nil, size) }
  }
}
