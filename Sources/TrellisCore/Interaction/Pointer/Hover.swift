import Foundation

/// Where the pointer is with respect to a view.
public enum HoverPhase: Equatable, Sendable {
  /// Over it, at a point from its top-left corner.
  case active(CGPoint)
  case ended
}

extension View {
  /// Calls `action` with true when the pointer comes into the view's frame, and with false when it leaves.
  nonisolated public func onHover(perform action: @escaping (Bool) -> Void) -> some View {
    modifier(Interaction(role: .hover { old, new in if old == nil || new == nil { action(new != nil) } }))
  }

  /// Calls `action` as the pointer moves over the view's frame, and when it leaves.
  nonisolated public func onContinuousHover(perform action: @escaping (HoverPhase) -> Void) -> some View {
    modifier(Interaction(role: .hover { _, new in action(new.map(HoverPhase.active) ?? .ended) }))
  }
}

/// Keeps track of the views that the pointer is over.
@MainActor
struct HoverRouter {
  private typealias Hovered = (target: InteractionTarget, point: CGPoint)

  var location: CGPoint? = nil
  private var hovered: [Hovered] = []

  /// Returns whether any view was told of a change. Those that the pointer has left hear first.
  mutating func refresh(in list: DisplayList) -> Bool {
    guard location != nil || !hovered.isEmpty else { return false }
    let now: [Hovered] = location.map(list.regions(at:)) ?? []
    let before: [Hovered] = exchange(&hovered, with: now)
    var wasTold: Bool = false
    let left: [InteractionTarget] = before.map(\.target).filter { now.point(of: $0) == nil }
    for target: InteractionTarget in left + now.map(\.target) {
      let (old, new): (CGPoint?, CGPoint?) = (before.point(of: target), now.point(of: target))
      guard old != new, case .hover(let action) = target.interaction?.role else { continue }
      action(old, new)
      wasTold = true
    }
    return wasTold
  }
}

extension [(target: InteractionTarget, point: CGPoint)] {
  fileprivate func point(of target: InteractionTarget) -> CGPoint? { first { $0.target == target }?.point }
}

extension DisplayList {
  /// The regions that hold a point, outermost and hindmost first, each with the point in its own coordinates.
  func regions(at point: CGPoint) -> [(target: InteractionTarget, point: CGPoint)] {
    guard bounds.contains(point) else { return [] }
    switch content {
    case .item: return []
    case .reordered(let list, _): return list.regions(at: point)
    case .children(let children): return children.flatMap { $0.list.regions(at: point.moved(by: $0.offset.negated)) }
    case .annotated(let annotation, let list):
      let inner: [(target: InteractionTarget, point: CGPoint)] = annotation.pointInside(point).map(list.regions) ?? []
      guard let target = annotation.mark(InteractionTarget.self), target.interaction?.role.isRegion == true else {
        return inner
      }
      return [(target, point)] + inner
    }
  }
}
