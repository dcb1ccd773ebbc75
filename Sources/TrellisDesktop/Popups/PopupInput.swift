import Foundation
import TrellisCanvas
import TrellisCore
import TrellisFoundation

/// Turns the events of a popup's surface, which has no widget to take controllers, into those of its window.
@MainActor
struct PopupInput {
  private var clicks: ClickCounter = ClickCounter()
  private var pointer: CGPoint = .zero
  private var isPressed: Bool = false

  /// - Parameter origin: Where the surface's corner is in the window.
  mutating func translate(_ event: Handle, from origin: CGPoint) -> InputEvent? {
    var x: Double = 0
    var y: Double = 0
    if GDK.eventPosition(event, &x, &y) != 0, x.isFinite { pointer = origin.moved(by: CGPoint(x: x, y: y)) }
    switch GDK.eventType(event) {
    case GDK.enter, GDK.motion, GDK.touchUpdate:
      return isPressed ? .pointerDragged(pointer) : .pointerMoved(pointer)
    case GDK.leave:
      return isPressed ? nil : .pointerMoved(nil)
    case GDK.buttonPress where GDK.eventButton(event) == GTK.secondaryButton:
      return .secondaryClick(pointer)
    case GDK.buttonPress where GDK.eventButton(event) == GDK.primaryButton, GDK.touchBegin:
      guard !exchange(&isPressed, with: true) else { return nil }
      let modifiers: EventModifiers = EventModifiers(state: GDK.eventModifiers(event)).subtracting(.capsLock)
      return .pointerDown(pointer, Click(count: clicks.count(at: pointer), modifiers: modifiers))
    case GDK.buttonRelease where GDK.eventButton(event) == GDK.primaryButton, GDK.touchEnd:
      return exchange(&isPressed, with: false) ? .pointerUp(pointer) : nil
    case GDK.scroll:
      return .wheel(pointer, by: distance(of: event))
    default:
      return nil
    }
  }

  private func distance(of event: Handle) -> CGSize {
    var x: Double = 0
    var y: Double = 0
    switch GDK.scrollDirection(event) {
    case GDK.scrollUp: y = -1
    case GDK.scrollDown: y = 1
    case GDK.scrollSmooth: GDK.scrollDeltas(event, &x, &y)
    default: break
    }
    let gain: Double = GDK.scrollUnit(event) == GTK.scrollUnitWheel ? WindowInput.notch : WindowInput.touchpadGain
    return CGSize(width: x * gain, height: y * gain)
  }
}
