extension MKMapRect {
  /// The narrowest rectangle around a copy of each area. It crosses the date line if the widest gap is elsewhere.
  init(narrowestAround areas: [MKMapRect]) {
    let side: Double = MKMapPoint.worldSide
    let sorted: [MKMapRect] = areas.filter { ($0.maxX + $0.maxY).isFinite }
      .map { $0.offsetBy(dx: -($0.minX / side).rounded(.down) * side, dy: 0) }
      .sorted { $0.minX < $1.minX }
    var reach: Double = (sorted.map(\.maxX).max() ?? 0) - side
    var widest: (gap: Double, end: Int) = (-.infinity, 0)
    for (index, area) in sorted.enumerated() {
      if area.minX - reach > widest.gap { widest = (area.minX - reach, index) }
      reach = max(reach, area.maxX)
    }
    self = sorted.enumerated().reduce(.null) {
      $0.union($1.element.offsetBy(dx: $1.offset < widest.end ? side : 0, dy: 0))
    }
  }
}
