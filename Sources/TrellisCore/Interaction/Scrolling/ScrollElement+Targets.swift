import Foundation

extension ScrollElement {
  var snapping: (any SnappingBehavior)? { setup?.value.behavior as? any SnappingBehavior }

  /// `nil` unless the behaviour is one of those that are built in.
  func stops(along axis: Axis) -> ScrollStops? {
    guard let snapping, axes.contains(axis.asSet) else { return nil }
    return targetContext(origin: .zero, velocity: .zero).flatMap { snapping.stops(along: axis, in: $0) }
  }

  /// Where the behaviour ends a scroll that began at `origin` and would end at `proposed`.
  func target(for proposed: CGPoint, origin: CGPoint, velocity: CGPoint) -> CGPoint {
    guard let behavior = setup?.value.behavior, let context = targetContext(origin: origin, velocity: velocity) else {
      return proposed
    }
    var target: ScrollTarget = ScrollTarget(rect: CGRect(origin: proposed, size: context.containerSize))
    behavior.updateTarget(&target, context: context)
    let end: CGPoint = target.rect.offset(aligning: target.anchor ?? .zero, in: context.containerSize)
    return context.metrics.clamped(end.isFinite ? end : proposed)
  }

  /// Where a notch or a key leads from `start`.
  func target(steppingFrom start: CGPoint, by distance: CGFloat, along axis: Axis, isPage: Bool) -> CGPoint {
    guard let metrics = currentMetrics else { return start }
    let sign: CGFloat = distance > 0 ? 1 : -1
    var end: CGPoint = start
    if let stops = stops(along: axis) {
      let (next, far): (CGFloat, CGFloat) = (
        stops.next(from: start[axis], sign: sign), stops.nearest(to: start[axis] + distance)
      )
      end[axis] = isPage && (far - next) * sign > 0 ? far : next
      return end
    }
    // The app's own behaviour may send a short step back to where it began, so longer ones are tried.
    var length: CGFloat = max(1, abs(distance))
    repeat {
      let proposed: CGPoint = metrics.clamped(start.moved(by: CGPoint(length * sign, along: axis, across: 0)))
      guard proposed != start else { break }
      end = target(for: proposed, origin: start, velocity: CGPoint(sign * 300, along: axis, across: 0))
      if (end[axis] - start[axis]) * sign >= 0.5 { return end }
      length *= 2
    } while length < 2 * metrics.viewport[axis]
    return start
  }

  private func targetContext(origin: CGPoint, velocity: CGPoint) -> ScrollTargetBehaviorContext? {
    query { [self] in
      let metrics: ScrollMetrics = metrics(for: placedProposal)
      return ScrollTargetBehaviorContext(
        originalTarget: ScrollTarget(rect: CGRect(origin: origin, size: metrics.viewport)),
        velocity: CGVector(dx: velocity.x / 1000, dy: velocity.y / 1000), metrics: metrics,
        visibleSize: scrollGeometry.visibleRect.size,
        rows: targetRows(isMarkNeeded: true) ?? targetRows(isMarkNeeded: false),
        environment: environment.value)
    }
  }
}
