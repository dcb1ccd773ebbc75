import Foundation

/// Decides which view gets each event.
@MainActor
final class InputRouter {
  let pointer: PointerRouter = PointerRouter()
  private var hover: HoverRouter = HoverRouter()
  var focus: FocusRouter = FocusRouter()
  private var scrolling: ScrollRouter = ScrollRouter()
  private var indicator: IndicatorDrag? = nil
  /// The latest press of the pointer, until its release has been answered.
  private var heldClick: Click? = nil
  /// Where the editor that has the focus was last seen.
  var editorFrame: CGRect? = nil

  var click: Click? { pointer.answeredClick ?? heldClick }
  var pressedPoint: CGPoint? { indicator?.location ?? pointer.pressedPoint }

  func send(_ event: InputEvent, to views: some InputSurface) {
    pointer.catchUp(in: views)
    switch event {
    case .key(.escape, _) where pointer.escape(): break
    case .key(let key, let modifiers): press(KeyPress(.down, key, modifiers), in: views)
    case .keyRepeat(let key, let modifiers): press(KeyPress(.repeat, key, modifiers), in: views)
    case .keyUp(let key, let modifiers): press(KeyPress(.up, key, modifiers), in: views)
    // Text with no editor to take it is dropped: a paste must not press buttons.
    case .text(let entry): editor?.enter(entry)
    case .wheel(let point, let distance, let modifiers):
      guard !pointer.turnWheel(at: point, by: distance, modifiers: modifiers, in: views) else { return }
      scrolling.turnWheel(at: point, by: distance, in: views.pointerList(at: point))
    case .scroll(let point, let distance, let stage):
      scrolling.scroll(at: point, by: distance, stage, in: views.pointerList(at: point))
    case .pinch(let point, let step): pointer.pinch(at: point, by: step, in: views)
    case .pinchEnded: pointer.endPinch(in: views)
    case .pointerMoved(let point):
      if point != nil {
        pointer.cancelPress()
        indicator.take()?.release()
      }
      hover.location = point
    case .secondaryClick(let point):
      guard !views.dismissLayers(outside: point) else { return }
      let list: DisplayList = views.pointerList(at: point)
      if let clicked = list.editor(at: point), clicked !== editor { focus.click(at: point, in: list) }
      list.openContextMenu(at: point)
    case .pointerDown(let point, let click):
      pointer.prepareForPress(at: point, in: views)
      guard !views.dismissLayers(outside: point) else { return }
      heldClick = click
      let list: DisplayList = views.pointerList(at: point)
      indicator = IndicatorDrag(at: point, in: list)
      guard indicator == nil else { return }
      focus.click(at: point, in: list)
      pointer.press(at: point, click, in: views)
    case .pointerDragged(let point):
      if indicator != nil { indicator?.move(to: point) } else { pointer.drag(to: point, in: views) }
      if hover.location != nil { hover.location = point }
    case .pointerUp(let point):
      if let indicator = indicator.take() { indicator.release() } else { pointer.release(at: point, in: views) }
      heldClick = nil
    }
  }

  /// Tells views that the pointer has come or gone, whether it moved or they did. Returns whether any was told.
  func refreshHover(in views: some InputSurface) -> Bool {
    let wasCancelled: Bool = pointer.cancelAbandoned()
    return hover.refresh(in: hover.location.map(views.pointerList) ?? .empty) || wasCancelled
  }

  private func press(_ press: KeyPress, in views: some InputSurface) {
    let (key, modifiers): (KeyEquivalent, EventModifiers) = (press.key, press.modifiers)
    if views.services.hasKeyHandlers, focus.keyReceiver(in: views.keyList())?.offer(press) == .handled { return }
    guard press.phase != .up, editor?.press(press) != true else { return }
    // The control that has the focus keeps the plain keys that it answers.
    let isPlain: Bool = modifiers.isDisjoint(with: [.control, .option, .command])
    let focused: Interaction? = isPlain && (key == .return || key == .space) ? focus.control : nil
    if let control = focused ?? views.services.shortcuts.control(for: press) {
      // Holding Return must not press a button again and again.
      return press.phase == .down || !isPlain ? control.activate() : ()
    }
    guard isPlain else { return views.services.link.undoManager.answer(press) }
    if key == .escape, press.phase == .down { return views.services.layers.active.last?.dismiss() ?? () }
    if key == .menu || (key == .function(10) && modifiers.contains(.shift)) {
      return focus.focusedElement?.contextMenuPoint.map(views.keyList().openContextMenu) ?? ()
    }
    // The focus can go to a control that is out of sight.
    let list: DisplayList = views.keyList(isComplete: key == .tab || key.arrow != nil)
    // Arrows move the focus on from a control, or else scroll, or else find a first control.
    _ =
      focus.press(key, modifiers: modifiers, in: list)
      || scrolling.press(key, focused: focus.focusedElement, in: list, bounds: views.bounds)
      || focus.enter(by: key, in: list)
  }
}
