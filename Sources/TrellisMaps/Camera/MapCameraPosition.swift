import Foundation

/// What a map is to show.
public struct MapCameraPosition: Equatable, Sendable {
  public private(set) var region: MKCoordinateRegion? = nil
  public private(set) var rect: MKMapRect? = nil
  public private(set) var camera: MapCamera? = nil
  public private(set) var item: MKMapItem? = nil
  public private(set) var followsUserHeading: Bool = false
  public private(set) var positionedByUser: Bool = false
  /// Empty, or one position. An array lets the type hold itself.
  private var fallback: [MapCameraPosition] = []

  public var followsUserLocation: Bool { !fallback.isEmpty }
  public var fallbackPosition: MapCameraPosition? { fallback.first }

  /// All of the map's content.
  public static var automatic: Self { Self() }

  public static func region(_ region: MKCoordinateRegion) -> Self { Self(region: region) }
  public static func rect(_ rect: MKMapRect) -> Self { Self(rect: rect) }
  public static func camera(_ camera: MapCamera) -> Self { Self(camera: camera) }
  public static func item(_ item: MKMapItem, allowsAutomaticPitch: Bool = true) -> Self { Self(item: item) }

  /// Always the fallback, since the user's location is not known.
  public static func userLocation(followsHeading: Bool = false, fallback: Self) -> Self {
    Self(followsUserHeading: followsHeading, fallback: [fallback])
  }

  static func user(_ camera: MapCamera) -> Self { Self(camera: camera, positionedByUser: true) }

  public static func == (first: Self, second: Self) -> Bool {
    first.numbers == second.numbers && first.camera == second.camera && first.item === second.item
      && first.fallback == second.fallback && first.positionedByUser == second.positionedByUser
      && first.followsUserHeading == second.followsUserHeading
  }

  /// As bits, so that a position with a NaN in it still equals itself.
  private var numbers: [[UInt64]?] {
    let region: [Double]? = region.map {
      [$0.center.latitude, $0.center.longitude, $0.span.latitudeDelta, $0.span.longitudeDelta]
    }
    return [region, rect.map { [$0.minX, $0.minY, $0.width, $0.height] }].map { $0?.map(\.bitPattern) }
  }

  /// The least that must be in view, or `nil` if that is up to the content.
  var area: MKMapRect? {
    if let camera {
      let height: Double = MapCamera.height(from: camera.distance, at: camera.centerCoordinate.latitude)
      return MKMapRect(center: MKMapPoint(camera.centerCoordinate), width: 0, height: height)
    }
    if let item, !item.isCurrentLocation {
      return MKCircle(center: item.placemark.coordinate, radius: 500).boundingMapRect
    }
    return region?.mapRect ?? rect ?? fallbackPosition?.area
  }
}
