import Foundation

extension ScrollElement {
  /// Where a scroll view is, in terms that outlast a change of size.
  private enum Place {
    case anchor(UnitPoint)
    case row(Element, anchor: UnitPoint)
    case page(CGFloat, along: Axis)
  }

  /// An offset is in points, so a change of size would leave content between two stops, or off its anchor.
  func keepPlaceThroughResizing() {
    var last: (metrics: ScrollMetrics, place: Place?, scrollCount: Int)? = nil
    adjust(.scrollResult) { [unowned self] () -> (ScrollMetrics, Place?)? in
      guard options.value.hasBehavior || !options.value.anchors.isEmpty, isPlaced else { return nil }
      let metrics: ScrollMetrics = metrics(for: placedProposal)
      return (metrics, ensuredTravel.phase == .idle ? place(in: metrics) : nil)
    } _: { [unowned self] metrics, place in
      // With no offset of its own, the content follows the initial anchor for good.
      if offset.value == nil, metrics.limit != .zero,
        options.value.anchor(for: .initialOffset) != options.value.anchor(for: .sizeChanges)
      {
        offset.value = metrics.offset
      }
      guard let old = exchange(&last, with: (metrics, place, scrollCount)), let place = old.place,
        old.scrollCount == scrollCount, (old.metrics.viewport, old.metrics.limit) != (metrics.viewport, metrics.limit)
      else { return }
      switch place {
      case .anchor(let anchor):
        let point: CGPoint = anchor.point(in: metrics.limit)
        keep(at: ScrollRequest(.offset(x: point.x, y: point.y)))
        last?.place = place
      case .row(let row, let anchor): keep(at: ScrollRequest(.element(row), anchor: anchor))
      case .page(let number, let axis):
        let start: CGFloat = number * metrics.viewport[axis]
        keep(at: ScrollRequest(axis == .horizontal ? .offset(x: start, y: nil) : .offset(x: nil, y: start)))
      }
    }
  }

  private func place(in metrics: ScrollMetrics) -> Place? {
    if let anchor = options.value.anchor(for: .sizeChanges),
      anchor.point(in: metrics.limit).distance(from: metrics.offset) < 1
    {
      return .anchor(anchor)
    }
    let axis: Axis = metrics.mainAxis
    guard let snapping, metrics.offset[axis] > 0, metrics.viewport[axis] > 0 else { return nil }
    let row: TargetRows.Row? = targetRows(isMarkNeeded: false)?.rows.first {
      abs($0.frame.offset(aligning: snapping.alignment, in: metrics.viewport)[axis] - metrics.offset[axis]) < 0.5
    }
    if let row { return .row(row.element, anchor: snapping.alignment) }
    return snapping is PagingScrollTargetBehavior
      ? .page(metrics.offset[axis] / metrics.viewport[axis], along: axis) : nil
  }
}
