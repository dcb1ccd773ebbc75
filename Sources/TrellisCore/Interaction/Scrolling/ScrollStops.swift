import Foundation

/// The offsets along one axis at which content may rest. Its start and its end are always among them.
struct ScrollStops {
  /// In ascending order, and never empty.
  let known: [CGFloat]
  /// The distance at which more stops follow each other on either side, if any do.
  let before: CGFloat?
  let after: CGFloat?
  let limit: CGFloat

  func nearest(to offset: CGFloat) -> CGFloat {
    let offset: CGFloat = clamped(offset)
    let (low, high): (CGFloat, CGFloat) = neighbours(of: offset)
    return offset - low <= high - offset ? low : high
  }

  /// The first stop that is clearly beyond `offset`, or else the end.
  func next(from offset: CGFloat, sign: CGFloat) -> CGFloat {
    let (low, high): (CGFloat, CGFloat) = neighbours(of: clamped(offset + sign / 2))
    return sign > 0 ? high : low
  }

  private func clamped(_ offset: CGFloat) -> CGFloat { offset > 0 ? min(offset, limit) : 0 }

  private func neighbours(of offset: CGFloat) -> (low: CGFloat, high: CGFloat) {
    func repeating(_ stop: CGFloat, every pitch: CGFloat) -> (CGFloat, CGFloat) {
      let low: CGFloat = stop + ((offset - stop) / pitch).rounded(.down) * pitch
      return (clamped(low), clamped(low + pitch))
    }
    let (first, last): (CGFloat, CGFloat) = (known[0], known[known.count - 1])
    if offset < first { return before.map { repeating(first, every: $0) } ?? (0, clamped(first)) }
    guard let index = known.firstIndex(where: { $0 > offset }) else {
      return after.map { repeating(last, every: $0) } ?? (clamped(last), limit)
    }
    return (clamped(known[index - 1]), clamped(known[index]))
  }
}
