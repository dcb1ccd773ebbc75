import Foundation

/// A press on a scroll view's content, which scrolls it as a finger would once it has moved far enough along an axis.
@MainActor
final class ScrollContender: Contender {
  /// Whether the press stops content that is coasting, and so is no click.
  let catchesContent: Bool
  private(set) var standing: Standing = .possible

  private weak var view: ScrollElement?
  private let stop: Hit.Stop
  private var start: CGPoint = .zero
  /// Where the pointer is, and how far the content has followed it, in the scroll view.
  private var (location, followed): (CGPoint, CGPoint) = (.zero, .zero)
  private var speedometer: Speedometer = Speedometer()
  private var velocity: SIMD2<Double> = .zero
  private var hasActed: Bool = false

  init?(_ area: ScrollArea, at stop: Hit.Stop) {
    guard area.takesDrags, let view = area.scrollView, view.subgraph.isAlive else { return nil }
    self.view = view
    self.stop = stop
    catchesContent = view.travel?.coastingDistance ?? 0 > 24
  }

  var element: Element? { view }
  var isSimultaneous: Bool { false }
  var isEscapable: Bool { false }
  var holdsOthersBack: Bool { false }
  var deadline: Double? { nil }
  var isGone: Bool { view?.subgraph.isAlive != true || view?.options.value.isEnabled == false }

  func hear(_ event: _GestureEvent, isWaiting: Bool) {
    guard !standing.isOver, event.kind != .tick else { return }
    guard !isGone, let limit: CGSize = view?.currentMetrics?.limit else {
      standing = .failed
      return
    }
    location = stop.convert(event.location)
    velocity = speedometer.velocity(at: [location.x, location.y], time: event.time)
    if event.kind == .down {
      (start, followed, standing) = (event.location, location, catchesContent ? .active : .possible)
    }
    if standing == .possible, event.location.distance(from: start) >= _GestureEvent.slop {
      let way: CGSize = CGSize(width: location.x - followed.x, height: location.y - followed.y)
      standing = limit[way.longerAxis] > 0 ? .active : .failed
    }
    if event.kind == .up { standing = standing == .active ? .ended : .failed }
  }

  func act() {
    guard standing.isRecognised, !isGone, let view else { return }
    let travel: ScrollTravel = view.ensuredTravel
    if !exchange(&hasActed, with: true), catchesContent { travel.hold() }
    // Whole steps keep text and fills moving as one.
    let step: CGSize = CGSize(width: (followed.x - location.x).rounded(), height: (followed.y - location.y).rounded())
    followed = CGPoint(x: followed.x - step.width, y: followed.y - step.height)
    _ = view.follow(step, isHeld: true)
    if standing == .ended { travel.release(velocity: view.way(CGSize(width: -velocity.x, height: -velocity.y))) }
  }

  func cancel() {
    standing = .failed
    if hasActed, let view, view.subgraph.isAlive { view.travel?.release(velocity: .zero) }
  }
}
