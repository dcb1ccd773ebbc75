import Foundation

extension ScrollElement {
  /// The axes on which an indicator shows.
  func indicatorAxes(_ metrics: ScrollMetrics) -> [Axis] {
    Axis.allCases.filter { options.value.indicators.contains($0.asSet) && metrics.limit[$0] > 0 }
  }

  /// Where the indicator for an axis is in the scroll view.
  func indicatorFrame(along axis: Axis, _ metrics: ScrollMetrics) -> CGRect {
    let isCells: Bool = theme.idiom == .cells
    let thickness: CGFloat = isCells ? Theme.cellSize[axis.other] : 6
    let (track, margins): (CGFloat, EdgeInsets) = (trackLength(along: axis, metrics), options.value.indicatorMargins)
    let share: CGFloat = metrics.room[axis] / (metrics.room[axis] + metrics.limit[axis])
    let length: CGFloat = min(track, max(isCells ? 16 : 24, track * share))
    let origin: CGPoint = CGPoint(
      margins.start[axis] + (track - length) * metrics.offset[axis] / metrics.limit[axis], along: axis,
      across: metrics.size[axis.other] - thickness
        - (isCells ? 0 : 3 + margins.total[axis.other] - margins.start[axis.other]))
    let place: ChildPlacement = ChildPlacement(
      frame: CGRect(origin: origin, size: CGSize(length, along: axis, across: thickness)), proposal: .zero)
    return direction.value.apply(to: place, width: metrics.size.width).frame
  }

  fileprivate func trackLength(along axis: Axis, _ metrics: ScrollMetrics) -> CGFloat {
    max(0, metrics.room[axis] - options.value.indicatorMargins.total[axis])
  }

  func indicatorLook(along axis: Axis, size: CGSize, color: ResolvedColor) -> DisplayItem.Content {
    guard theme.idiom == .pixels else { return .rule(axis, color) }
    // A little short at both ends, to keep clear of the scroll view's corners.
    let inset: CGSize = CGSize(min(3, size[axis] / 4), along: axis, across: 0)
    let bar: CGRect = CGRect(origin: .zero, size: size).insetBy(dx: inset.width, dy: inset.height)
    let capsule: Path = Path(roundedRect: bar, cornerRadius: size[axis.other] / 2)
    return ShapeItem(capsule, paint: .color(color.opacity(0.55)), style: FillStyle(), in: nil).map { .shape($0) }
      ?? .rule(axis, color)
  }
}

/// An indicator that the pointer has hold of.
@MainActor
struct IndicatorDrag {
  private weak var element: ScrollElement?
  private let axis: Axis
  /// Where the pointer would be along the axis if the indicator were at the top, or at the left.
  private let start: CGFloat
  private(set) var location: CGPoint

  /// Fails unless there is an indicator at `point`.
  init?(at point: CGPoint, in list: DisplayList) {
    // An outer indicator is drawn over an inner one.
    for (element, space) in list.scrollViews(in: CGRect(around: point)) {
      guard let metrics: ScrollMetrics = element.currentMetrics else { continue }
      let margin: CGFloat = element.theme.idiom == .cells ? 0 : -3
      for axis: Axis in element.indicatorAxes(metrics) {
        let frame: CGRect = element.indicatorFrame(along: axis, metrics)
        guard space.frame(of: frame.insetBy(dx: margin, dy: margin)).contains(point) else { continue }
        self.element = element
        self.axis = axis
        location = point
        start = point[axis] - frame.origin[axis]
        return
      }
    }
    return nil
  }

  mutating func move(to point: CGPoint) {
    location = point
    guard let element, let metrics: ScrollMetrics = element.currentMetrics, metrics.limit[axis] > 0 else { return }
    let frame: CGRect = element.indicatorFrame(along: axis, metrics)
    let travel: CGFloat = element.trackLength(along: axis, metrics) - frame.size[axis]
    guard travel > 0 else { return }
    let distance: CGFloat = (point[axis] - start - frame.origin[axis]) * metrics.limit[axis] / travel
    // Whole steps keep text and fills moving as one.
    let step: CGFloat = element.theme.idiom == .cells ? Theme.cellSize[axis] : 1
    _ = element.follow(CGSize((distance / step).rounded() * step, along: axis, across: 0), isHeld: true)
  }

  func release() {
    element?.travel?.release(velocity: .zero)
  }
}
