extension Strideable {
  /// The value one step on, or with `isBack` one step the other way. It is `nil` if this is already at the limit.
  func stepped(by step: Stride, isBack: Bool, within bounds: ClosedRange<Self>?) -> Self? {
    let isUp: Bool = (step > 0) != isBack
    if let integer = self as? any FixedWidthInteger, let step = step as? Int {
      return integer.moved(by: step.magnitude, isUp: isUp, within: bounds)
    }
    // The least integer has no opposite, so its neighbour stands in.
    let isLeast: Bool = (step as? any FixedWidthInteger)?.isLeast == true
    let length: Stride = abs(isLeast ? step + 1 : step)
    guard let bounds else { return advanced(by: isUp ? length : -length) }
    let limit: Self = isUp ? bounds.upperBound : bounds.lowerBound
    guard isUp ? self < limit : self > limit else { return nil }
    let room: Stride = isUp ? distance(to: limit) : limit.distance(to: self)
    return room <= length ? limit : bounds.clamping(advanced(by: isUp ? length : -length))
  }
}

extension FixedWidthInteger {
  fileprivate var isLeast: Bool { self == .min }

  /// `Value` is this type. The distance between two integers may not fit in their stride, but does in their magnitude.
  fileprivate func moved<Value: Comparable>(by length: UInt, isUp: Bool, within given: ClosedRange<Value>?) -> Value? {
    let bounds: ClosedRange<Self> = given as? ClosedRange<Self> ?? Self.min...Self.max
    let limit: Self = isUp ? bounds.upperBound : bounds.lowerBound
    guard isUp ? self < limit : self > limit else { return nil }
    let room: Magnitude = Magnitude(truncatingIfNeeded: isUp ? limit &- self : self &- limit)
    guard room > length else { return limit as? Value }
    let step: Self = Self(truncatingIfNeeded: length)
    return bounds.clamping(isUp ? self &+ step : self &- step) as? Value
  }
}

extension ClosedRange {
  fileprivate func clamping(_ value: Bound) -> Bound { Swift.min(Swift.max(value, lowerBound), upperBound) }
}
