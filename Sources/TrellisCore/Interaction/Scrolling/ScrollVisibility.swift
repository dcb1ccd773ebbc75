import Foundation
import TrellisGraph

extension View {
  /// Calls `action` with whether at least a fraction of this view is in sight, at first and whenever that changes.
  nonisolated public func onScrollVisibilityChange(threshold: Double = 0.5, _ action: @escaping (Bool) -> Void)
    -> some View
  {
    modifier(VisibilityAction(threshold: threshold, action: action))
  }

  /// Calls `action` with the ids of the scroll targets that are in sight, at first and whenever they change.
  nonisolated public func onScrollTargetVisibilityChange<ID: Hashable>(
    idType: ID.Type, threshold: Double = 0.5, _ action: @escaping ([ID]) -> Void
  ) -> some View {
    modifier(TargetVisibilityAction(threshold: threshold, action: action))
  }
}

private struct VisibilityAction {
  let threshold: Double
  let action: (Bool) -> Void
}

extension VisibilityAction: ElementModifier {
  static func wrap(_ element: Element, modifier: Attribute<Self>, in context: ViewContext) -> Element {
    // One long scroll can remove a lazy row that was in sight, and the modifier with it.
    var farewell: ((Bool) -> Void)? = nil
    context.onNewValue(for: "onScrollVisibilityChange") {
      CGRect(origin: .zero, size: element.placedSize).shows(in: element.unobscuredRect, by: modifier.value.threshold)
    } _: { _, isVisible in
      farewell = isVisible ? modifier.value.action : nil
      modifier.value.action(isVisible)
    }
    context.onRemoval(.disappear) { farewell.take()?(false) }
    return element
  }
}

private struct TargetVisibilityAction<ID: Hashable> {
  let threshold: Double
  let action: ([ID]) -> Void
}

extension TargetVisibilityAction: ElementModifier {
  static func wrap(_ element: Element, modifier: Attribute<Self>, in context: ViewContext) -> Element {
    func id(of row: Element) -> ID? { row.rowID { $0.base is ID }?.base as? ID }
    context.onNewValue(for: "onScrollTargetVisibilityChange") { () -> [ID] in
      guard let view = element.firstScrollView,
        let targets = view.targetRows(isMarkNeeded: false, where: { id(of: $0) != nil })
      else { return [] }
      let metrics: ScrollMetrics = view.metrics(for: view.placedProposal)
      let viewport: CGRect = CGRect(origin: metrics.offset, size: metrics.viewport)
      return targets.rows.filter { $0.frame.shows(in: viewport, by: modifier.value.threshold) }.compactMap {
        id(of: $0.element)
      }
    } _: {
      modifier.value.action($1)
    }
    return element
  }
}

extension CGRect {
  /// What is larger than the area counts as wholly shown when it fills it.
  fileprivate func shows(in area: CGRect, by threshold: Double) -> Bool {
    let part: CGSize = clipped(to: area).size
    let fraction: Double = Axis.allCases.reduce(1) { fraction, axis in
      let whole: CGFloat = Swift.min(size[axis], area.size[axis])
      return whole > 0 ? fraction * part[axis] / whole : fraction
    }
    return touches(area) && fraction >= threshold - 1e-9
  }
}
