import Foundation

extension Axis {
  var asSet: Axis.Set { self == .horizontal ? .horizontal : .vertical }
  var other: Axis { self == .horizontal ? .vertical : .horizontal }
}

extension CGSize {
  init(_ length: CGFloat, along axis: Axis, across: CGFloat) {
    self = axis == .horizontal ? CGSize(width: length, height: across) : CGSize(width: across, height: length)
  }

  package subscript(axis: Axis) -> CGFloat { axis == .horizontal ? width : height }

  var longerAxis: Axis { abs(width) > abs(height) ? .horizontal : .vertical }
}

extension CGPoint {
  init(_ distance: CGFloat, along axis: Axis, across: CGFloat) {
    self = axis == .horizontal ? CGPoint(x: distance, y: across) : CGPoint(x: across, y: distance)
  }

  subscript(axis: Axis) -> CGFloat {
    get { axis == .horizontal ? x : y }
    set { if axis == .horizontal { x = newValue } else { y = newValue } }
  }

  var negated: CGPoint { CGPoint(x: -x, y: -y) }

  func moved(by offset: CGPoint) -> CGPoint { CGPoint(x: x + offset.x, y: y + offset.y) }
}

extension CGRect {
  func moved(by offset: CGPoint) -> CGRect { CGRect(origin: origin.moved(by: offset), size: size) }
}

extension ProposedViewSize {
  init(_ length: CGFloat?, along axis: Axis, across: CGFloat?) {
    self.init(width: axis == .horizontal ? length : across, height: axis == .horizontal ? across : length)
  }

  func hasRoom(for size: CGSize) -> Bool { size.width <= width ?? .infinity && size.height <= height ?? .infinity }

  subscript(axis: Axis) -> CGFloat? { axis == .horizontal ? width : height }
}
