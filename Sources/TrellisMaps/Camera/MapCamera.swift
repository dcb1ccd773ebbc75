import Foundation

/// A point of view above the ground. The map is always drawn from straight above, with north at the top.
public struct MapCamera: Equatable, Sendable {
  /// The ground that is in view from top to bottom, for each metre of distance: the camera sees 30 degrees.
  static let spread: Double = 2 * tan(Double.pi / 12)

  public var centerCoordinate: CLLocationCoordinate2D
  public var distance: Double
  public var heading: Double
  public var pitch: Double

  public init(centerCoordinate: CLLocationCoordinate2D, distance: Double, heading: Double = 0, pitch: Double = 0) {
    self.centerCoordinate = centerCoordinate
    self.distance = distance
    self.heading = heading
    self.pitch = pitch
  }

  /// One with a NaN in it equals itself, or a map would take it for a new position each time that it looked.
  public static func == (first: MapCamera, second: MapCamera) -> Bool {
    first.numbers.elementsEqual(second.numbers) { $0 == $1 || $0.isNaN && $1.isNaN }
  }

  private var numbers: [Double] { [centerCoordinate.latitude, centerCoordinate.longitude, distance, heading, pitch] }

  /// The height on the projection that is in view from some distance.
  static func height(from distance: Double, at latitude: CLLocationDegrees) -> Double {
    distance * spread * MKMapPointsPerMeterAtLatitude(latitude)
  }
}

/// Limits on where the user can move a map.
public struct MapCameraBounds: Sendable {
  let centers: MKMapRect?
  let minimumDistance: Double?
  let maximumDistance: Double?

  public init(minimumDistance: Double? = nil, maximumDistance: Double? = nil) {
    (centers, self.minimumDistance, self.maximumDistance) = (nil, minimumDistance, maximumDistance)
  }

  public init(centerCoordinateBounds: MKMapRect, minimumDistance: Double? = nil, maximumDistance: Double? = nil) {
    (centers, self.minimumDistance, self.maximumDistance) = (centerCoordinateBounds, minimumDistance, maximumDistance)
  }

  public init(
    centerCoordinateBounds: MKCoordinateRegion, minimumDistance: Double? = nil, maximumDistance: Double? = nil
  ) {
    self.init(
      centerCoordinateBounds: centerCoordinateBounds.mapRect, minimumDistance: minimumDistance,
      maximumDistance: maximumDistance)
  }
}

/// How the user may move a map. It neither tilts nor turns.
public struct MapInteractionModes: OptionSet, Hashable, Sendable {
  public let rawValue: Int

  public init(rawValue: Int) { self.rawValue = rawValue }

  public static let pan: Self = Self(rawValue: 1)
  public static let zoom: Self = Self(rawValue: 2)
  public static let pitch: Self = Self(rawValue: 4)
  public static let rotate: Self = Self(rawValue: 8)
  public static let all: Self = [.pan, .zoom, .pitch, .rotate]
}
