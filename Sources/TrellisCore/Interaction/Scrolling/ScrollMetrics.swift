import Foundation

/// The measurements of a scroll view, as if from left to right.
struct ScrollMetrics {
  let axes: Axis.Set
  let size: CGSize
  /// The part of `size` that shows content.
  let room: CGSize
  let margins: EdgeInsets
  let content: ChildPlacement
  var offset: CGPoint = .zero

  /// The part of `room` between the margins.
  var viewport: CGSize {
    CGSize(width: max(0, room.width - margins.total.width), height: max(0, room.height - margins.total.height))
  }

  /// The greatest offset.
  var limit: CGSize {
    func limit(_ axis: Axis) -> CGFloat {
      axes.contains(axis.asSet) ? max(0, content.frame.size[axis] - viewport[axis]) : 0
    }
    return CGSize(width: limit(.horizontal), height: limit(.vertical))
  }

  /// The axis along which rows are taken to follow each other.
  var mainAxis: Axis { axes == .horizontal ? .horizontal : .vertical }

  func clamped(_ offset: CGPoint) -> CGPoint {
    CGPoint(x: offset.x > 0 ? min(offset.x, limit.width) : 0, y: offset.y > 0 ? min(offset.y, limit.height) : 0)
  }
}
