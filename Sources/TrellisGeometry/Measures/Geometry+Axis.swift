import Foundation

extension Axis {
  @inlinable package var asSet: Axis.Set { self == .horizontal ? .horizontal : .vertical }
  @inlinable package var other: Axis { self == .horizontal ? .vertical : .horizontal }
}

extension CGSize {
  @inlinable package init(_ length: CGFloat, along axis: Axis, across: CGFloat) {
    self = axis == .horizontal ? CGSize(width: length, height: across) : CGSize(width: across, height: length)
  }

  @inlinable package subscript(axis: Axis) -> CGFloat { axis == .horizontal ? width : height }

  @inlinable package var longerAxis: Axis { abs(width) > abs(height) ? .horizontal : .vertical }
}

extension CGPoint {
  @inlinable package init(_ distance: CGFloat, along axis: Axis, across: CGFloat) {
    self = axis == .horizontal ? CGPoint(x: distance, y: across) : CGPoint(x: across, y: distance)
  }

  @inlinable package subscript(axis: Axis) -> CGFloat {
    get { axis == .horizontal ? x : y }
    set { if axis == .horizontal { x = newValue } else { y = newValue } }
  }

  @inlinable package var negated: CGPoint { CGPoint(x: -x, y: -y) }

  @inlinable package func moved(by offset: CGPoint) -> CGPoint { CGPoint(x: x + offset.x, y: y + offset.y) }
}

extension CGRect {
  @inlinable package func moved(by offset: CGPoint) -> CGRect { CGRect(origin: origin.moved(by: offset), size: size) }
}

extension ProposedViewSize {
  @inlinable package init(_ length: CGFloat?, along axis: Axis, across: CGFloat?) {
    self.init(width: axis == .horizontal ? length : across, height: axis == .horizontal ? across : length)
  }

  @inlinable package func hasRoom(for size: CGSize) -> Bool {
    size.width <= width ?? .infinity && size.height <= height ?? .infinity
  }

  @inlinable package subscript(axis: Axis) -> CGFloat? { axis == .horizontal ? width : height }
}
