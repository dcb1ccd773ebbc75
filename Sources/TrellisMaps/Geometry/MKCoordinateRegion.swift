import Foundation

/// The height and width of a region, in degrees.
public struct MKCoordinateSpan: Sendable {
  public var latitudeDelta: CLLocationDegrees
  public var longitudeDelta: CLLocationDegrees

  public init(latitudeDelta: CLLocationDegrees = 0, longitudeDelta: CLLocationDegrees = 0) {
    self.latitudeDelta = latitudeDelta
    self.longitudeDelta = longitudeDelta
  }
}

/// An area around a place.
///
/// It is not `Equatable`, because Apple's is not and apps add that themselves.
public struct MKCoordinateRegion: Sendable {
  public var center: CLLocationCoordinate2D
  public var span: MKCoordinateSpan

  public init(center: CLLocationCoordinate2D = CLLocationCoordinate2D(), span: MKCoordinateSpan = MKCoordinateSpan()) {
    self.center = center
    self.span = span
  }

  public init(
    center: CLLocationCoordinate2D, latitudinalMeters: CLLocationDistance, longitudinalMeters: CLLocationDistance
  ) {
    let degree: CLLocationDistance = MKMapPoint.equatorLength / 360
    let across: CLLocationDegrees = longitudinalMeters / degree / cos(center.latitude * .pi / 180)
    self.init(
      center: center,
      span: MKCoordinateSpan(latitudeDelta: latitudinalMeters / degree, longitudeDelta: min(across, 360)))
  }

  public init(_ rect: MKMapRect) {
    let (first, last): (CLLocationCoordinate2D, CLLocationCoordinate2D) = (
      rect.origin.coordinate, MKMapPoint(x: rect.maxX, y: rect.maxY).coordinate
    )
    self.init(
      center: rect.center.coordinate,
      span: MKCoordinateSpan(
        latitudeDelta: first.latitude - last.latitude, longitudeDelta: last.longitude - first.longitude))
  }

  var mapRect: MKMapRect {
    let top: MKMapPoint = MKMapPoint(CLLocationCoordinate2DMake(center.latitude + span.latitudeDelta / 2, 0))
    let bottom: MKMapPoint = MKMapPoint(CLLocationCoordinate2DMake(center.latitude - span.latitudeDelta / 2, 0))
    return MKMapRect(
      center: MKMapPoint(center), width: span.longitudeDelta / 360 * MKMapPoint.worldSide, height: bottom.y - top.y)
  }
}
