import Foundation

extension ScrollElement {
  /// The axes on which an indicator shows.
  func indicatorAxes(_ geometry: ScrollGeometry) -> [Axis] {
    Axis.allCases.filter { options.value.indicators.contains($0.asSet) && geometry.limit[$0] > 0 }
  }

  /// Where the indicator for an axis is in the scroll view.
  func indicatorFrame(along axis: Axis, _ geometry: ScrollGeometry) -> CGRect {
    let isCells: Bool = theme.idiom == .cells
    let thickness: CGFloat = isCells ? Theme.cellSize[axis.other] : 6
    let track: CGFloat = geometry.viewport[axis]
    let length: CGFloat = min(track, max(isCells ? 16 : 24, track * track / geometry.content.frame.size[axis]))
    let origin: CGPoint = CGPoint(
      (track - length) * geometry.offset[axis] / geometry.limit[axis], along: axis,
      across: geometry.size[axis.other] - thickness - (isCells ? 0 : 3))
    let place: ChildPlacement = ChildPlacement(
      frame: CGRect(origin: origin, size: CGSize(length, along: axis, across: thickness)), proposal: .zero)
    return direction.value.apply(to: place, width: geometry.size.width).frame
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

  /// Fails unless there is an indicator at `point`.
  init?(at point: CGPoint, in list: DisplayList) {
    // An outer indicator is drawn over an inner one.
    for (element, space) in list.scrollViews(in: CGRect(around: point)) {
      guard let geometry: ScrollGeometry = element.currentGeometry else { continue }
      let margin: CGFloat = element.theme.idiom == .cells ? 0 : -3
      for axis: Axis in element.indicatorAxes(geometry) {
        let frame: CGRect = element.indicatorFrame(along: axis, geometry)
        guard space.frame(of: frame.insetBy(dx: margin, dy: margin)).contains(point) else { continue }
        self.element = element
        self.axis = axis
        start = point[axis] - frame.origin[axis]
        return
      }
    }
    return nil
  }

  func move(to point: CGPoint) {
    guard let element, let geometry: ScrollGeometry = element.currentGeometry, geometry.limit[axis] > 0 else { return }
    let frame: CGRect = element.indicatorFrame(along: axis, geometry)
    let travel: CGFloat = geometry.viewport[axis] - frame.size[axis]
    guard travel > 0 else { return }
    let distance: CGFloat = (point[axis] - start - frame.origin[axis]) * geometry.limit[axis] / travel
    // Whole steps keep text and fills moving as one.
    let step: CGFloat = element.theme.idiom == .cells ? Theme.cellSize[axis] : 1
    _ = element.scroll(by: CGSize((distance / step).rounded() * step, along: axis, across: 0))
  }
}
