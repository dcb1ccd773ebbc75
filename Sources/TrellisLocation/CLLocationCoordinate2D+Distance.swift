import Foundation

extension CLLocationCoordinate2D {
  private static let equatorialRadius: Double = 6_378_137
  private static let flattening: Double = 1 / 298.257223563

  /// The shortest way over the WGS 84 ellipsoid, in metres.
  ///
  /// This is Lambert's formula: the angle on a sphere, corrected once for the flattening. It is good to a few
  /// parts in a million and, unlike iterative methods, has an answer for opposite points.
  package func distance(to other: CLLocationCoordinate2D) -> CLLocationDistance {
    let mean: Double = (reducedLatitude + other.reducedLatitude) / 2
    let half: Double = (other.reducedLatitude - reducedLatitude) / 2
    let across: Double = sin((other.longitude - longitude) * .pi / 360)
    let haversine: Double = min(
      pow(sin(half), 2) + cos(reducedLatitude) * cos(other.reducedLatitude) * across * across, 1)
    guard haversine != 0 else { return 0 }
    let angle: Double = 2 * asin(haversine.squareRoot())
    let first: Double = haversine < 1 ? (angle - sin(angle)) * pow(sin(mean) * cos(half), 2) / (1 - haversine) : 0
    let second: Double = (angle + sin(angle)) * pow(cos(mean) * sin(half), 2) / haversine
    return Self.equatorialRadius * (angle - Self.flattening / 2 * (first + second))
  }

  private var reducedLatitude: Double { atan((1 - Self.flattening) * tan(latitude * .pi / 180)) }
}
