import Foundation

/// Turns the button, the wheel and the touchpad into events for the gestures and controls under the pointer.
@MainActor
final class PointerRouter {
  private enum Stage: Equatable {
    case idle
    case down
    /// The button is up, and a gesture waits for the next press.
    case between
    /// A pinch that is made with the wheel has no end but a pause.
    case pinching(magnification: CGFloat, rotation: Angle, isByWheel: Bool)
  }

  /// How long the next press of a double click, or the next notch of the wheel, may take. In seconds.
  private static let pause: Double = 0.4

  private let contest: Contest = Contest()
  private var stage: Stage = .idle
  private var location: CGPoint = .zero
  private var click: Click = Click()
  private var alarm: (deadline: Double, timer: ClockTimer)? = nil
  /// The click that is being answered, which may be some time after its release.
  private(set) var answeredClick: Click? = nil

  /// Where the pointer is, while the button is down.
  var pressedPoint: CGPoint? { stage == .down ? location : nil }

  // MARK: The button

  /// Ends whatever a press at `point` does not continue. A host may have lost a release.
  func prepareForPress(at point: CGPoint, in views: some InputSurface) {
    guard stage != .between || point.distance(from: location) >= _GestureEvent.slop else { return }
    finish(in: views)
  }

  func press(at point: CGPoint, _ click: Click, in views: some InputSurface) {
    contest.admit(views.pointerList(at: point).hit(at: point)?.contenders(hasButton: true) ?? [])
    (stage, location, self.click) = (.down, point, click)
    send(.down, in: views)
  }

  func drag(to point: CGPoint, in views: some InputSurface) {
    guard stage == .down else { return }
    location = point
    send(.move, in: views)
  }

  func release(at point: CGPoint, in views: some InputSurface) {
    guard stage == .down else { return }
    if point != location { drag(to: point, in: views) }
    stage = .between
    send(.up, in: views)
  }

  /// Call when the button is known to be up.
  func cancelPress() {
    guard stage == .down else { return }
    (stage, alarm) = (.idle, nil)
    contest.cancel()
  }

  // MARK: Pinches

  func pinch(at point: CGPoint, by step: Pinch, isByWheel: Bool = false, in views: some InputSurface) {
    guard stage != .down, step.magnification > 0, (step.magnification + step.rotation.radians).isFinite else { return }
    var (magnification, rotation): (CGFloat, Angle) = (step.magnification, step.rotation)
    if case .pinching(let scale, let angle, isByWheel) = stage, step.modifiers == click.modifiers || !isByWheel {
      (magnification, rotation) = (min(max(scale * magnification, 1e-6), 1e6), angle + rotation)
    } else {
      finish(in: views)
      contest.admit(views.pointerList(at: point).hit(at: point)?.contenders(hasButton: false) ?? [])
      (location, click) = (point, Click(modifiers: step.modifiers))
    }
    stage = .pinching(magnification: magnification, rotation: rotation, isByWheel: isByWheel)
    send(.pinch(magnification: magnification, rotation: rotation), in: views)
  }

  func endPinch(in views: some InputSurface) {
    if case .pinching = stage { finish(in: views) }
  }

  /// With Control the wheel magnifies, and with Alt it rotates. Returns whether a gesture has taken it.
  func turnWheel(at point: CGPoint, by distance: CGSize, modifiers: EventModifiers, in views: some InputSurface) -> Bool
  {
    guard stage != .down, !modifiers.isDisjoint(with: [.control, .option]) else { return false }
    let amount: CGFloat = distance.width + distance.height
    let step: Pinch = Pinch(
      magnification: modifiers.contains(.control) ? exp2(-amount / 240) : 1,
      rotation: .degrees(modifiers.contains(.option) ? amount / 4 : 0), modifiers: modifiers)
    pinch(at: point, by: step, isByWheel: true, in: views)
    return contest.contenders.contains { $0.standing == .active }
  }

  // MARK: Endings

  /// Returns whether Escape has cancelled anything.
  func escape() -> Bool { contest.cancel(where: \.isEscapable) }

  /// Cancels the gestures of views that have been removed, disabled or covered. Returns whether there were any.
  func cancelAbandoned() -> Bool { !contest.isEmpty && contest.cancel(where: \.isGone) }

  /// An event may come between a deadline and the frame that would have met it.
  func catchUp(in views: some InputSurface) {
    guard let deadline = alarm?.deadline, deadline <= views.services.clock.time else { return }
    ring(in: views)
    views.update(isWithinEvent: false)
  }

  private func ring(in views: some InputSurface) {
    if stage == .down { send(.tick, in: views) } else { finish(in: views) }
  }

  /// Lets those that were waiting act, and shows the result.
  private func finish(in views: some InputSurface) {
    let old: Stage = exchange(&stage, with: .idle)
    alarm = nil
    guard !contest.isEmpty else { return }
    if old != .down { send(old == .between ? .timeout : .pinchEnd, in: views) }
    contest.cancel()
    views.update(isWithinEvent: false)
  }

  private func send(_ kind: _GestureEvent.Kind, in views: some InputSurface) {
    let clock: AnimationClock = views.services.clock
    answeredClick = click
    contest.send(_GestureEvent(kind: kind, location: location, time: clock.time, modifiers: click.modifiers))
    answeredClick = nil
    let deadline: Double? =
      switch stage {
      case .down: contest.deadline
      case .between, .pinching(_, _, true): contest.isEmpty ? nil : clock.time + Self.pause
      case .idle, .pinching: nil
      }
    if deadline == nil, case .pinching(_, _, true) = stage { stage = .idle }
    alarm = deadline.map { deadline in
      let timer: ClockTimer = clock.after(deadline - clock.time) { [weak self, weak views] in
        if let views { self?.ring(in: views) }
      }
      return (deadline, timer)
    }
  }
}
