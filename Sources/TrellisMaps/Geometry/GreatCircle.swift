import Foundation

/// The shortest ways over the globe, which are curves on the projection.
enum GreatCircle {
  /// Returns points about a degree apart. Their longitudes run on past 180 degrees, so that the line does not jump.
  static func points(through stops: [MKMapPoint]) -> [MKMapPoint] {
    var points: [MKMapPoint] = Array(stops.prefix(1))
    for (start, end) in zip(stops.map(vector), stops.dropFirst().map(vector)) {
      let angle: Double = acos(min(max((start * end).sum(), -1), 1))
      guard angle.isFinite else { continue }
      let count: Int = Int(angle * 180 / .pi) + 1
      for step in 1...count {
        let share: Double = Double(step) / Double(count)
        var point: MKMapPoint = point(count == 1 ? end : start * sin((1 - share) * angle) + end * sin(share * angle))
        point.x += ((points[points.count - 1].x - point.x) / MKMapPoint.worldSide).rounded() * MKMapPoint.worldSide
        points.append(point)
      }
    }
    return points
  }

  private static func vector(_ point: MKMapPoint) -> SIMD3<Double> {
    let (latitude, longitude): (Double, Double) = (
      point.coordinate.latitude * .pi / 180, point.coordinate.longitude * .pi / 180
    )
    return SIMD3(cos(latitude) * cos(longitude), cos(latitude) * sin(longitude), sin(latitude))
  }

  private static func point(_ vector: SIMD3<Double>) -> MKMapPoint {
    MKMapPoint(
      CLLocationCoordinate2DMake(
        atan2(vector.z, hypot(vector.x, vector.y)) * 180 / .pi, atan2(vector.y, vector.x) * 180 / .pi))
  }
}
