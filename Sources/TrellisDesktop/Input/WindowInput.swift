import Foundation
import TrellisCanvas
import TrellisCore

/// Turns what GTK's event controllers report into input events.
@MainActor
final class WindowInput {
  /// How far a notch of the wheel scrolls, in points.
  static let notch: Double = 60
  /// A touchpad's own units feel slow, and GTK's scrolled windows multiply them by as much.
  static let touchpadGain: Double = 2.5

  /// Delivers an event, if there is one, and asks for a frame.
  private let send: (InputEvent?) -> Void
  let keys: KeyQueue = KeyQueue()
  private let window: Handle
  private weak var views: ViewGraph?
  private let dragGesture: Handle = GTK.gestureDragNew()
  private let inputMethod: InputMethod
  private let devices: InputDevices
  private var clicks: ClickCounter = ClickCounter()
  private var pointer: CGPoint = .zero
  /// Where the button went down, while it is down.
  private var pressOrigin: CGPoint? = nil
  /// The device of that press, and its time.
  private var pressSource: (device: Handle, time: UInt32)? = nil
  private var glide: Glide = Glide()
  /// Whether the wheel last turned with a key that makes it magnify or rotate. That must not coast on as a scroll.
  private var isZooming: Bool = false
  private var fingers: Fingers = Fingers()
  /// By their codes, since Shift may come up before the key does.
  private var heldKeys: [UInt32: KeyEquivalent] = [:]

  init(window: Handle, widget: Handle, views: ViewGraph, send: @escaping (InputEvent?) -> Void) {
    self.send = send
    self.window = window
    self.views = views
    devices = views.devices
    inputMethod = InputMethod(widget: widget, send: send)
    let controllers: [Handle] = [
      motionController(), dragController(), secondaryController(), middleController(), scrollController(),
    ]
    for controller: Handle in controllers + pinchControllers() { GTK.widgetAddController(widget, controller) }
    GTK.widgetAddController(window, keyController())
  }

  /// Call at the start of each frame.
  func advance(to time: Double, scale: CGFloat) {
    glide.scale = scale
    if glide.isMoving { scroll(by: glide.step(to: time), .coast) }
  }

  /// Call after each frame, so that an input method knows where the caret is.
  func followFocus() {
    inputMethod.follow(GTK.windowIsActive(window) != 0 ? views?.textInput : nil)
  }

  /// Lets the desktop have the press that is going on, if one is. The views hear that it has ended.
  func surrenderPress(to body: (_ device: Handle, _ start: CGPoint, _ time: UInt32) -> Void) {
    guard let start: CGPoint = pressOrigin, let pressSource else { return }
    body(pressSource.device, start, pressSource.time)
    GTK.controllerReset(dragGesture)
  }

  /// Call when the window gains or loses the keyboard, after which no release will come.
  func forgetKeys() {
    for key: KeyEquivalent in exchange(&heldKeys, with: [:]).values { send(.keyUp(key, [])) }
    hold([])
  }

  private func hold(_ modifiers: EventModifiers) {
    guard modifiers != devices.heldModifiers else { return }
    devices.heldModifiers = modifiers
    send(nil)
  }

  private func motionController() -> Handle {
    let controller: Handle = GTK.motionControllerNew()
    for signal: String in ["enter", "motion"] {
      controller.onPoint(signal) { [weak self] x, y in
        guard let self else { return }
        pointer = CGPoint(x: x, y: y)
        if pressOrigin == nil { send(.pointerMoved(pointer)) }
      }
    }
    controller.on("leave") { [weak self] in self?.send(.pointerMoved(nil)) }
    return controller
  }

  /// A drag starts with the press, and goes on outside the window.
  private func dragController() -> Handle {
    let controller: Handle = dragGesture
    controller.onPoint("drag-begin") { [weak self] x, y in
      guard let self else { return }
      let point: CGPoint = CGPoint(x: x, y: y)
      let modifiers: EventModifiers = EventModifiers(state: GTK.controllerGetModifiers(controller)).subtracting(
        .capsLock)
      glide.stop()
      inputMethod.interrupt()
      pressOrigin = point
      pressSource = GTK.controllerGetEvent(controller).flatMap { event in
        GDK.eventDevice(event).map { ($0, GDK.eventTime(event)) }
      }
      send(.pointerDown(point, Click(count: clicks.count(at: point), modifiers: modifiers)))
    }
    controller.onPoint("drag-update") { [weak self] x, y in
      if let start: CGPoint = self?.pressOrigin { self?.send(.pointerDragged(CGPoint(x: start.x + x, y: start.y + y))) }
    }
    controller.onPoint("drag-end") { [weak self] x, y in
      if let start: CGPoint = self?.pressOrigin.take() {
        self?.send(.pointerUp(CGPoint(x: start.x + x, y: start.y + y)))
      }
    }
    return controller
  }

  private func secondaryController() -> Handle {
    let controller: Handle = GTK.gestureDragNew()
    GTK.gestureSetButton(controller, GTK.secondaryButton)
    controller.onPoint("drag-begin") { [weak self] x, y in
      self?.glide.stop()
      self?.clicks = ClickCounter()
      self?.send(.secondaryClick(CGPoint(x: x, y: y)))
    }
    return controller
  }

  /// The middle button pastes what was last selected, in any app, where it clicks.
  private func middleController() -> Handle {
    let controller: Handle = GTK.gestureDragNew()
    GTK.gestureSetButton(controller, GDK.middleButton)
    controller.onPoint("drag-begin") { [weak self] x, y in
      guard GTK.settingsGetDefault().flag("gtk-enable-primary-paste") else { return }
      TransferData.readText(from: GDK.primaryClipboard(GTK.displayGetDefault())) { text in
        let point: CGPoint = CGPoint(x: x, y: y)
        guard let self, let text, !DesktopSystem.isWaiting, self.views?.hasEditor(at: point) == true else { return }
        [.pointerDown(point), .pointerUp(point), .text(.pasted(text))].forEach(self.send)
      }
    }
    return controller
  }

  private func scrollController() -> Handle {
    let controller: Handle = GTK.scrollControllerNew(GTK.scrollBothAxes | GTK.scrollKinetic)
    controller.onPoint("scroll") { [weak self] x, y in
      guard let self else { return }
      let isSideways: Bool = GTK.controllerGetModifiers(controller) & GTK.shiftMask != 0
      let distance: SIMD2<Double> = isSideways ? [y, x] : [x, y]
      let isNotched: Bool = GTK.scrollControllerGetUnit(controller) == GTK.scrollUnitWheel
      let held: EventModifiers = EventModifiers(state: GTK.controllerGetModifiers(controller))
      isZooming = !held.isDisjoint(with: [.control, .option])
      if isZooming {
        let way: SIMD2<Double> = distance * (isNotched ? Self.notch : Self.touchpadGain)
        glide.stop()
        send(.wheel(pointer, by: CGSize(width: way.x, height: way.y), held))
      } else if isNotched, max(abs(x), abs(y)) >= 1 {
        glide.add(distance * Self.notch, timeConstant: Glide.notchTime)
        scroll(by: distance * Self.notch, .notch)
      } else {
        // Under X11 a touchpad reports fractions of a notch.
        glide.stop()
        scroll(by: glide.take(distance * (isNotched ? Self.notch : Self.touchpadGain)), .touch)
      }
    }
    controller.on("scroll-begin") { [weak self] in self?.glide.stop() }
    controller.onPoint("decelerate") { [weak self] x, y in
      guard self?.isZooming == false else { return }
      let gain: Double = GTK.scrollControllerGetUnit(controller) == GTK.scrollUnitWheel ? Self.notch : Self.touchpadGain
      self?.glide.add(SIMD2(x, y) * gain * Glide.flickTime, timeConstant: Glide.flickTime)
      self?.scroll(by: SIMD2(x, y) * gain, .lift)
    }
    return controller
  }

  /// GTK reports the two sides of one pinch apart.
  private func pinchControllers() -> [Handle] {
    let (zoom, rotate): (Handle, Handle) = (GTK.gestureZoomNew(), GTK.gestureRotateNew())
    zoom.onNumber("scale-changed") { [weak self] scale in
      guard let self else { return }
      let held: EventModifiers = EventModifiers(state: GTK.controllerGetModifiers(zoom))
      send(.pinch(pointer, by: Pinch(magnification: fingers.spread(to: scale), modifiers: held)))
    }
    rotate.onPoint("angle-changed") { [weak self] _, angle in
      guard let self else { return }
      let held: EventModifiers = EventModifiers(state: GTK.controllerGetModifiers(rotate))
      send(.pinch(pointer, by: Pinch(rotation: .radians(fingers.turn(to: angle)), modifiers: held)))
    }
    for controller: Handle in [zoom, rotate] {
      controller.onSequence("end") { [weak self] in
        self?.fingers = Fingers()
        self?.send(.pinchEnded)
      }
    }
    return [zoom, rotate]
  }

  private func scroll(by distance: SIMD2<Double>, _ stage: ScrollStage) {
    send(distance == .zero ? nil : .scroll(pointer, by: CGSize(width: distance.x, height: distance.y), stage))
  }

  /// It takes keys before GTK's own bindings, which would spend Tab and the arrows on its own focus.
  private func keyController() -> Handle {
    let controller: Handle = GTK.keyControllerNew()
    GTK.controllerSetPhase(controller, GTK.phaseCapture)
    keys.deliver = { [weak self] stroke in
      if stroke.isDown { self?.press(stroke) } else { self?.release(stroke) }
    }
    for (signal, isDown) in [("key-pressed", true), ("key-released", false)] {
      controller.onKey(signal) { [weak self] value, code, state in
        self?.keys.add(
          KeyStroke(GTK.controllerGetEvent(controller), value: value, code: code, state: state, isDown: isDown))
      }
    }
    return controller
  }

  private func press(_ stroke: KeyStroke) {
    // GTK gives the state from before the key went down or came up.
    hold(EventModifiers(state: stroke.state).union(EventModifiers(modifierKey: stroke.value)))
    // The key before may have moved the focus, with no frame since.
    followFocus()
    var key: KeyEquivalent? = KeyEquivalent(keyval: stroke.value)
    let modifiers: EventModifiers = EventModifiers(state: stroke.state, keyval: stroke.value)
    let isCommand: Bool = !modifiers.isDisjoint(with: [.control, .option, .command])
    let name: String = GTK.name(ofKey: stroke.value)
    let startsSequence: Bool = !isCommand && (name.hasPrefix("dead_") || name == "Multi_key")
    if inputMethod.takes(stroke.event, key: key, startsSequence: startsSequence) { return }
    if isCommand, !DesktopSystem.isWaiting {
      key = KeyboardLayout.commandKey(key, code: stroke.code) { views?.hasShortcut($0, modifiers: modifiers) == true }
    }
    guard let key else { return }
    glide.stop()
    send(heldKeys.updateValue(key, forKey: stroke.code) == nil ? .key(key, modifiers) : .keyRepeat(key, modifiers))
  }

  private func release(_ stroke: KeyStroke) {
    hold(EventModifiers(state: stroke.state).subtracting(EventModifiers(modifierKey: stroke.value)))
    _ = inputMethod.takes(stroke.event, key: nil)
    guard let key: KeyEquivalent = heldKeys.removeValue(forKey: stroke.code) else { return }
    send(.keyUp(key, EventModifiers(state: stroke.state, keyval: stroke.value)))
  }
}
