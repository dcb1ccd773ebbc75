/// A few rectangles that cover all that are added. They may overlap.
struct Region {
  /// Each rectangle costs a walk over the items.
  private static let limit: Int = 24
  /// That walk takes about as long as painting this many pixels.
  private static let overhead: Int = 4096

  private(set) var rects: [PixelRect] = []

  /// Roughly the time that it takes to paint, in pixels.
  var cost: Int { rects.reduce(0) { $0 + $1.area + Self.overhead } }

  mutating func add(_ rect: PixelRect) {
    guard !rect.isEmpty, !rects.contains(where: { $0.contains(rect) }) else { return }
    var grown: PixelRect = rect
    while let index: Int = partner(for: grown) { grown = grown.union(rects.remove(at: index)) }
    rects.append(grown)
  }

  /// The rectangle that is best joined to another, if that saves time or there is no room for more.
  private func partner(for rect: PixelRect) -> Int? {
    var best: Int? = nil
    var leastWaste: Int = rects.count < Self.limit ? Self.overhead : .max
    for (index, other) in rects.enumerated() {
      let waste: Int = other.union(rect).area - other.area - rect.area
      guard waste < leastWaste else { continue }
      best = index
      leastWaste = waste
    }
    return best
  }
}
