import Foundation
import TrellisGraph

// Other animations move only the drawing. Here the offset itself moves, frame by frame, since lazy rows, geometry readers
// and visual effects must all follow. No size depends on it, so a frame still measures only rows that come into sight.

/// One scroll view's motion: what the user is doing to it, and where it goes on to by itself.
@MainActor
final class ScrollTravel {
  private struct Glide {
    var start: CGPoint
    var end: CGPoint
    let runs: Runs<Planar>
    /// What the app asked for, and how far off that seemed at first.
    var request: (value: ScrollRequest, distance: CGFloat)? = nil
  }

  /// How long a scroll with no release must be still to be over, in seconds.
  private static let pause: Double = 0.15
  /// How far a flick carries, in seconds at its first speed.
  private static let coast: CGFloat = 0.33
  /// How fast content closes in on a stop: the angular frequency of a spring that does not overshoot.
  private static let snapRate: Double = 16

  private unowned let view: ScrollElement
  /// The latest few, since one event can make several.
  let phaseChanges: Input<[ScrollPhaseChange]>
  private let glideCount: Input<Int>
  private var glide: Glide? = nil
  /// Where the scroll began, while the user is making one.
  private var origin: CGPoint? = nil
  private var speedometer: Speedometer = Speedometer()
  private var alarm: ClockTimer? = nil

  fileprivate init(_ view: ScrollElement) {
    self.view = view
    phaseChanges = view.subgraph.input([])
    glideCount = view.subgraph.input(0)
    view.adjust(.scrollRequest) { [unowned self] () -> (Int, Planar?)? in
      let count: Int = glideCount.value
      guard let glide else { return nil }
      // A spring's last half point is not worth waiting for, but the app's animation may only be slow to start.
      let rest: Planar? = glide.runs.remainder(at: view.clock.now).flatMap {
        glide.request != nil || $0.magnitudeSquared > 0.25 ? $0 : nil
      }
      if rest != nil { view.clock.awaitFrame() }
      return (count, rest)
    } _: { [unowned self] count, rest in
      if count == glideCount.value { advance(leaving: rest) }
    }
  }

  var phase: ScrollPhase { phaseChanges.value.last?.new ?? .idle }
  var isFollowing: Bool { origin != nil }
  var isGliding: Bool { glide != nil }
  /// How far the content has yet to coast.
  var coastingDistance: CGFloat {
    glide.flatMap { $0.request == nil ? view.offset.value?.distance(from: $0.end) : nil } ?? 0
  }

  // MARK: The user

  /// Stops the content under a press.
  func hold() {
    origin = origin ?? glide?.end
    replaceGlide(with: nil)
    enter(.tracking)
  }

  func noteMove(from old: CGPoint, to new: CGPoint, isHeld: Bool) {
    if origin == nil { (origin, speedometer) = (glide?.request == nil ? glide?.end ?? old : old, Speedometer()) }
    replaceGlide(with: nil)
    enter(.interacting)
    guard !isHeld else {
      alarm = nil
      return
    }
    let speed: SIMD2<Double> = speedometer.velocity(at: [new.x, new.y], time: view.clock.time)
    alarm = view.clock.after(Self.pause) { [weak self] in
      guard let self, view.subgraph.isAlive else { return }
      // The content is still by now, so its last speed only says which stop was meant.
      release(velocity: view.snapping == nil ? .zero : CGPoint(x: speed.x, y: speed.y), coasts: false)
    }
  }

  /// Ends the user's scroll, if there is one. The velocity is the offset's, in points a second.
  func release(velocity: CGPoint, coasts: Bool = true) {
    alarm = nil
    guard let origin: CGPoint = origin.take(), let metrics: ScrollMetrics = view.currentMetrics else { return }
    var velocity: CGPoint = velocity.isFinite ? velocity : .zero
    for axis in Axis.allCases where metrics.limit[axis] == 0 { velocity[axis] = 0 }
    let carried: CGPoint = coasts && velocity.length > 50 ? velocity.scaled(by: Self.coast) : .zero
    let proposed: CGPoint = metrics.clamped(
      metrics.offset.moved(by: CGPoint(x: carried.x.rounded(), y: carried.y.rounded())))
    let end: CGPoint = view.target(for: proposed, origin: origin, velocity: velocity)
    let way: CGPoint = metrics.offset.vector(to: end)
    guard way != .zero else { return enter(.idle, velocity: velocity) }
    // At this rate the content leaves at the pointer's speed, and only slows down.
    let even: Double = coasts ? max(0, velocity.dot(way) / way.dot(way)) : 0
    let isCoasting: Bool = even > 0 && (end == proposed || way.length > metrics.size[metrics.mainAxis])
    let rate: Double = isCoasting ? min(max(even, 1 / Self.coast), Self.snapRate) : Self.snapRate
    enter(.decelerating, velocity: velocity)
    glide(
      Glide(start: metrics.offset, end: end, runs: Runs()), by: way,
      with: .interpolatingSpring(Spring(duration: 2 * .pi / rate), initialVelocity: min(even, rate)))
  }

  /// Goes to the next target, for a notch or a key. Returns whether the content is on its way to one.
  func step(by distance: CGSize, isPage: Bool = false) -> Bool {
    let axis: Axis = distance.longerAxis
    let length: CGFloat = view.way(distance)[axis]
    guard let metrics = view.currentMetrics, view.options.value.isEnabled, metrics.limit[axis] > 0, abs(length) > 0
    else { return false }
    // Quick steps add up.
    let last: Glide? = glide?.request == nil ? glide : nil
    let start: CGPoint = last?.end ?? metrics.offset
    let end: CGPoint = view.target(steppingFrom: start, by: length, along: axis, isPage: isPage)
    guard end != start else { return last != nil }
    (origin, alarm, view.request) = (nil, nil, nil)
    view.scrollCount += 1
    enter(.interacting)
    enter(.decelerating)
    glide(
      Glide(start: metrics.offset, end: end, runs: last?.runs ?? Runs()), by: start.vector(to: end), with: Self.snap)
    return true
  }

  // MARK: The app

  func animate(from start: CGPoint, to end: CGPoint, for request: ScrollRequest, in transaction: Transaction) {
    (origin, alarm) = (nil, nil)
    let runs: Runs<Planar> = Runs()
    runs.add(Planar(x: end.x - start.x, y: end.y - start.y), in: transaction, on: view.clock)
    replaceGlide(with: Glide(start: start, end: end, runs: runs, request: (request, start.distance(from: end))))
    enter(.animating)
  }

  /// A jump ends a glide, but the user's scroll goes on from there.
  func noteJump(by way: CGPoint) {
    shift(by: way)
    guard isGliding else { return }
    replaceGlide(with: nil)
    enter(.idle)
  }

  /// Follows a change of the content's coordinates.
  func shift(by way: CGPoint) {
    origin = origin?.moved(by: way)
    speedometer = Speedometer()
    guard let old: Glide = glide else { return }
    glide?.start = old.start.moved(by: way)
    // The start of the content is the start in any coordinates.
    if old.end != .zero { glide?.end = old.end.moved(by: way) }
  }

  // MARK: Gliding

  private static var snap: Animation { .spring(Spring(duration: 2 * .pi / snapRate)) }

  private func glide(_ glide: Glide, by way: CGPoint, with animation: Animation) {
    view.clock.catchUp()
    if !view.environment.value.accessibilityReduceMotion {
      glide.runs.add(Planar(x: way.x, y: way.y), in: Transaction(animation: animation), on: view.clock)
    }
    replaceGlide(with: glide)
  }

  private func replaceGlide(with new: Glide?) {
    if exchange(&glide, with: new) != nil || new != nil { glideCount.value += 1 }
  }

  private func advance(leaving rest: Planar?) {
    guard var glide: Glide = glide, let metrics: ScrollMetrics = view.currentMetrics else { return }
    guard let rest else { return finish(glide) }
    var scale: CGFloat = 1
    // Where a lazy row is gets clearer on the way there.
    if view.hasLazyContent, let request = glide.request, request.distance > 0,
      let step = view.step(towards: request.value)
    {
      (glide.end, scale) = (step.to, glide.start.distance(from: step.to) / request.distance)
      self.glide = glide
    }
    // Whole steps keep text and fills moving as one.
    let unit: CGSize = view.theme.idiom == .cells ? Theme.cellSize : CGSize(width: 1, height: 1)
    view.offset.value = metrics.clamped(
      CGPoint(
        x: glide.end.x - (rest.x * scale / unit.width).rounded() * unit.width,
        y: glide.end.y - (rest.y * scale / unit.height).rounded() * unit.height))
  }

  private func finish(_ glide: Glide) {
    replaceGlide(with: nil)
    view.offset.value = glide.end
    if let request = glide.request { view.keep(at: request.value) }
    // Once the rows there are built, a stop that was only estimated is known.
    view.instance.services.adjustments.add(.scrollResult) { [self, view] in
      guard view.subgraph.isAlive, !isGliding, !isFollowing, let metrics = view.currentMetrics else { return }
      var end: CGPoint = metrics.offset
      if glide.request == nil, view.hasLazyContent, let stops = view.stops(along: metrics.mainAxis) {
        end[metrics.mainAxis] = stops.nearest(to: end[metrics.mainAxis])
      }
      guard end.distance(from: metrics.offset) > 0.01 else { return enter(.idle) }
      self.glide(
        Glide(start: metrics.offset, end: end, runs: Runs()), by: metrics.offset.vector(to: end), with: Self.snap)
    }
  }

  private func enter(_ new: ScrollPhase, velocity: CGPoint? = nil) {
    let changes: [ScrollPhaseChange] = phaseChanges.value
    guard new != phase else { return }
    let change: ScrollPhaseChange = ScrollPhaseChange(
      number: (changes.last?.number ?? 0) + 1, old: phase, new: new,
      velocity: velocity.map { CGVector(dx: $0.x / 1000, dy: $0.y / 1000) })
    phaseChanges.value = changes.suffix(3) + [change]
  }
}

extension ScrollElement {
  var ensuredTravel: ScrollTravel {
    let ensured: ScrollTravel = travel ?? ScrollTravel(self)
    travel = ensured
    return ensured
  }
}
