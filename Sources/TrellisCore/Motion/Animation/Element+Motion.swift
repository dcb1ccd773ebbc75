import Foundation
import TrellisGraph

// Layout always has its final values, so a frame of an animation measures nothing and runs no body. What moves is the
// drawing: each element remembers where and how large it was last drawn, and when an animated change gives it another
// place or size, it is drawn at the new one less what is still to come.

/// What few elements have: running animations, and transitions.
@MainActor
final class Motion {
  var origin: Runs<Planar>? = nil
  var size: Runs<Planar>? = nil
  /// Draws the element while it comes in.
  var entrance: Stage? = nil
  /// The members that are leaving this container.
  var exits: [Stage] = []
  /// Counts the entrances and exits of members that have begun or ended.
  var version: Int = 0
}

extension Element {
  var clock: AnimationClock { instance.services.clock }

  var ensuredMotion: Motion {
    let ensured: Motion = motion ?? Motion()
    motion = ensured
    return ensured
  }

  /// The transaction for what this element draws, or `nil` if nothing of it can be animated now.
  var transaction: Transaction? {
    guard let change = clock.change, change.mayAnimate, identity < change.firstNewIdentity else { return nil }
    return change.transaction(in: scope)
  }

  /// The size at which to draw. Call it from a rule, as the rest of these.
  package final func presentedSize(for proposal: ProposedViewSize) -> CGSize {
    let size: CGSize = size(for: proposal)
    let old: CGSize = exchange(&shown.size, with: size)
    if old != size, !old.width.isNaN {
      let growth: Planar = Planar(x: size.width - old.width, y: size.height - old.height)
      if let transaction {
        ensuredMotion.size.add(growth, in: transaction, on: clock)
      } else {
        motion?.size?.stop(undoneBy: growth)
      }
    }
    guard let rest = motion?.size.remainder(on: clock) else { return size }
    return CGSize(width: max(0, size.width - rest.x), height: max(0, size.height - rest.y))
  }

  /// Where to draw this element, which `parent` has put at `origin`.
  final func present(origin: CGPoint, from parent: Element, isInSight: (CGPoint, CGPoint) -> Bool = { _, _ in true })
    -> CGPoint
  {
    let old: CGPoint = exchange(&shown.origin, with: origin)
    if old.x != origin.x || old.y != origin.y, !old.x.isNaN {
      let distance: Planar = Planar(x: origin.x - old.x, y: origin.y - old.y)
      if let change = parent.clock.change, change.mayAnimate, identity < change.firstNewIdentity, isInSight(old, origin)
      {
        move(by: distance, in: change.transaction(in: parent.scope), as: change)
      } else {
        motion?.origin?.stop(undoneBy: distance)
      }
    }
    guard let rest = motion?.origin.remainder(on: parent.clock) else { return origin }
    return CGPoint(x: origin.x - rest.x, y: origin.y - rest.y)
  }

  func move(by distance: Planar, in transaction: Transaction, as change: Change) {
    if transaction.animation != nil || motion != nil { ensuredMotion.origin.add(distance, in: transaction, on: clock) }
    change.moves[ObjectIdentifier(self), default: []].append(
      Change.Move(distance: distance, animation: transaction.animation))
  }

  /// Where the element was last drawn, as of this frame. It reads no attribute, so it serves for one being removed.
  var shownOriginInWindow: CGPoint {
    sequence(first: self, next: \.parent).reduce(.zero) { point, element in
      guard !element.shown.origin.x.isNaN else { return point }
      let rest: Planar = element.motion?.origin?.remainder(at: clock.now) ?? .zero
      return CGPoint(x: point.x + element.shown.origin.x - rest.x, y: point.y + element.shown.origin.y - rest.y)
    }
  }
}
