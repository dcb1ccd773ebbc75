import Foundation
import TrellisGraph

extension View {
  /// Applies effects that change as the view comes into the nearest scroll view, or the nearest on `axis`, and leaves.
  nonisolated public func scrollTransition(
    _ configuration: ScrollTransitionConfiguration = .interactive, axis: Axis? = nil,
    transition: @escaping (EmptyVisualEffect, ScrollTransitionPhase) -> some VisualEffect
  ) -> some View {
    scrollTransition(topLeading: configuration, bottomTrailing: configuration, axis: axis, transition: transition)
  }

  /// Applies effects that change as the view comes and goes, in a different way at each end of the scroll view.
  nonisolated public func scrollTransition(
    topLeading: ScrollTransitionConfiguration, bottomTrailing: ScrollTransitionConfiguration, axis: Axis? = nil,
    transition: @escaping (EmptyVisualEffect, ScrollTransitionPhase) -> some VisualEffect
  ) -> some View {
    modifier(ScrollTransition(start: topLeading, end: bottomTrailing, axis: axis, transition: transition))
  }
}

private struct ScrollTransition<Result: VisualEffect> {
  let start: ScrollTransitionConfiguration
  let end: ScrollTransitionConfiguration
  let axis: Axis?
  let transition: (EmptyVisualEffect, ScrollTransitionPhase) -> Result
}

extension ScrollTransition: ElementModifier {
  static func wrap(_ element: Element, modifier: Attribute<Self>, in context: ViewContext) -> Element {
    // The closure runs once for each phase, and a scroll only mixes the results.
    let phases: Attribute<[EffectChain]> = context.observingRule {
      modifier.value.transition
    } _: { transition in
      [ScrollTransitionPhase.topLeading, .identity, .bottomTrailing].map { transition(EmptyVisualEffect(), $0).chain }
    }
    // A barrier, so that a view which stays in its phase is not drawn again.
    let goal: Attribute<Double> = context.subgraph.rule(evaluation: .barrier) { modifier.value.phaseValue(of: element) }
    var (tween, last): (Tween<Double>, Double) = (Tween(), 0)
    return EffectChainElement(element, in: context) {
      let side: Double = goal.value == 0 ? last : goal.value
      last = side
      let value: Double =
        tween.present(goal.value, on: element.clock) {
          element.clock.catchUp()
          return Transaction(animation: (side < 0 ? modifier.value.start : modifier.value.end).motion)
        } ?? goal.value
      return phases.value[1].mixed(with: phases.value[side < 0 ? 0 : 2], by: side < 0 ? -value : value)
    }
  }

  /// From -1 before the scroll view to 1 after it.
  @MainActor
  private func phaseValue(of element: Element) -> Double {
    let view: ScrollElement? = element.enclosing(ScrollElement.self).first { view in
      self.axis.map { view.axes.contains($0.asSet) } ?? true
    }
    guard let view else { return 0 }
    let metrics: ScrollMetrics = view.metrics(for: view.placedProposal)
    let (axis, space): (Axis, CGRect) = (self.axis ?? metrics.mainAxis, view.spaceInWindow)
    let place: ChildPlacement = ChildPlacement(
      frame: element.frameInWindow.moved(by: space.origin.negated), proposal: .zero)
    let frame: CGRect = view.direction.value.apply(to: place, width: space.width).frame
    let (position, length, container): (CGFloat, CGFloat, CGFloat) = (
      frame.origin[axis], frame.size[axis], metrics.viewport[axis]
    )
    let before: Double = start.absence(atDepth: position + length, of: length, in: container)
    let after: Double = end.absence(atDepth: container - position, of: length, in: container)
    return before > after ? -before : after
  }
}
