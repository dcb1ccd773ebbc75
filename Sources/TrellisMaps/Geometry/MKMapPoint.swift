import Foundation

/// A place on the Mercator projection, from the top left of a square world.
public struct MKMapPoint: Sendable {
  static let worldSide: Double = 268_435_456
  /// Where the square ends.
  static let greatestLatitude: CLLocationDegrees = 85.051_128_779_8
  static let equatorLength: CLLocationDistance = 40_075_016.686

  public var x: Double
  public var y: Double

  public init(x: Double = 0, y: Double = 0) {
    self.x = x
    self.y = y
  }

  public init(_ coordinate: CLLocationCoordinate2D) {
    let latitude: Double = min(max(coordinate.latitude, -Self.greatestLatitude), Self.greatestLatitude)
    x = (coordinate.longitude / 360 + 0.5) * Self.worldSide
    y = (0.5 - asinh(tan(latitude * .pi / 180)) / (2 * .pi)) * Self.worldSide
  }

  public var coordinate: CLLocationCoordinate2D {
    CLLocationCoordinate2D(
      latitude: atan(sinh((0.5 - y / Self.worldSide) * 2 * .pi)) * 180 / .pi,
      longitude: (x / Self.worldSide - 0.5) * 360)
  }

  /// Returns the metres to another place, along the ground.
  public func distance(to other: MKMapPoint) -> CLLocationDistance { coordinate.distance(to: other.coordinate) }
}

// swift-format-ignore: AlwaysUseLowerCamelCase
public func MKMetersPerMapPointAtLatitude(_ latitude: CLLocationDegrees) -> CLLocationDistance {
  MKMapPoint.equatorLength / MKMapPoint.worldSide * cos(min(abs(latitude), MKMapPoint.greatestLatitude) * .pi / 180)
}

// swift-format-ignore: AlwaysUseLowerCamelCase
public func MKMapPointsPerMeterAtLatitude(_ latitude: CLLocationDegrees) -> Double {
  1 / MKMetersPerMapPointAtLatitude(latitude)
}
