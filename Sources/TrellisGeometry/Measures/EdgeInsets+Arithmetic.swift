import Foundation

extension EdgeInsets {
  @inlinable package subscript(edge: Edge) -> CGFloat {
    get { [top, leading, bottom, trailing][Int(edge.rawValue)] }
    set {
      switch edge {
      case .top: top = newValue
      case .leading: leading = newValue
      case .bottom: bottom = newValue
      case .trailing: trailing = newValue
      }
    }
  }

  /// The leading and the top inset.
  @inlinable package var start: CGPoint { CGPoint(x: leading, y: top) }
  /// Both insets on each axis.
  @inlinable package var total: CGSize { CGSize(width: leading + trailing, height: top + bottom) }
  @inlinable package var negated: EdgeInsets { map { -$0 } }

  @inlinable package func map(_ transform: (CGFloat) -> CGFloat) -> EdgeInsets {
    EdgeInsets(
      top: transform(top), leading: transform(leading), bottom: transform(bottom), trailing: transform(trailing))
  }

  @inlinable package func adding(_ other: EdgeInsets) -> EdgeInsets {
    EdgeInsets(
      top: top + other.top, leading: leading + other.leading, bottom: bottom + other.bottom,
      trailing: trailing + other.trailing)
  }
}

extension CGRect {
  @inlinable package func inset(by insets: EdgeInsets, in direction: LayoutDirection) -> CGRect {
    CGRect(
      x: origin.x + (direction == .leftToRight ? insets.leading : insets.trailing), y: origin.y + insets.top,
      width: Swift.max(0, size.width - insets.total.width), height: Swift.max(0, size.height - insets.total.height))
  }
}
