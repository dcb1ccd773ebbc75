import Foundation

/// A press on a control, or on a view with a plain tap. A click is a press and a release on the same view.
@MainActor
final class PressContender: Contender {
  private let target: InteractionTarget
  private let stop: Hit.Stop
  private let takesClick: Bool
  private let wasEnabled: Bool

  private var start: CGPoint? = nil
  /// The points that a view which follows the pointer has yet to be told of.
  private var untold: [CGPoint] = []
  private var isFollowing: Bool = false
  private var isClicked: Bool = false
  private(set) var standing: Standing = .possible
  /// Until the pointer strays, the press may be no more than a click.
  private(set) var holdsOthersBack: Bool = true

  init(_ target: InteractionTarget, at stop: Hit.Stop, takesClick: Bool) {
    self.target = target
    self.stop = stop
    self.takesClick = takesClick
    wasEnabled = target.interaction?.isDisabled == false
  }

  var element: Element? { target.element }
  var isSimultaneous: Bool { false }
  var isEscapable: Bool { false }
  var deadline: Double? { nil }
  var isGone: Bool { target.interaction == nil }

  /// `nil` for a disabled view, which only swallows the click.
  private var interaction: Interaction? { wasEnabled ? target.interaction : nil }

  func hear(_ event: _GestureEvent, isWaiting: Bool) {
    if !standing.isOver, event.kind != .tick { track(event) }
    guard !isWaiting else { return }
    follow()
    if standing == .possible, interaction?.isDragging?() == true { standing = .active }
  }

  private func track(_ event: _GestureEvent) {
    start = start ?? event.location
    if event.location.distance(from: start ?? .zero) >= _GestureEvent.slop { holdsOthersBack = false }
    let isInside: Bool = takesClick && (event.kind == .down || isHit(at: event.location))
    interaction?.isPressed?.wrappedValue = isInside && event.kind != .up
    if interaction?.drag != nil {
      untold.append(event.location)
      if interaction?.isDragging == nil { standing = .active }
    }
    guard event.kind == .up else { return }
    isClicked = isInside
    standing = isClicked || standing == .active ? .ended : .failed
  }

  private func isHit(at point: CGPoint) -> Bool {
    element?.instance.services.surface?.pointerList(at: point).hit(at: point)?.target == target
  }

  private func follow() {
    for point in exchange(&untold, with: []) where interaction?.isDisabled == false {
      isFollowing = true
      interaction?.drag?(stop.convert(point), stop.size)
    }
  }

  func act() {
    guard standing.isRecognised else { return }
    follow()
    guard standing == .ended else { return }
    let clicked: Interaction? = isClicked ? interaction : nil
    cancel()
    clicked?.activate()
  }

  func cancel() {
    interaction?.isPressed?.wrappedValue = false
    if exchange(&isFollowing, with: false) { interaction?.drag?(nil, stop.size) }
  }
}
