import SwiftUI

/// A line through several places.
public struct MapPolyline: _PrimitiveMapContent {
  /// The way from each place to the next.
  public enum ContourStyle: Sendable {
    case straight, geodesic
  }

  public let _features: [_MapFeature]

  public init(points: [MKMapPoint], contourStyle: ContourStyle = .straight) {
    _features = [_MapFeature(kind: .line(contourStyle == .straight ? points : GreatCircle.points(through: points)))]
  }

  public init(coordinates: [CLLocationCoordinate2D], contourStyle: ContourStyle = .straight) {
    self.init(points: coordinates.map(MKMapPoint.init), contourStyle: contourStyle)
  }

  public init(_ polyline: MKPolyline) { self.init(points: polyline.vertices) }
  public init(_ route: MKRoute) { self.init(route.polyline) }
}

/// The area inside several places.
public struct MapPolygon: _PrimitiveMapContent {
  public let _features: [_MapFeature]

  public init(points: [MKMapPoint]) { _features = [_MapFeature(kind: .area(points))] }
  public init(coordinates: [CLLocationCoordinate2D]) { self.init(points: coordinates.map(MKMapPoint.init)) }
  public init(_ polygon: MKPolygon) { self.init(points: polygon.vertices) }
}

/// The area within some distance of a place.
public struct MapCircle: _PrimitiveMapContent {
  public let _features: [_MapFeature]

  public init(mapRect: MKMapRect) {
    let points: [MKMapPoint] = stride(from: 0, to: 2 * Double.pi, by: .pi / 90).map {
      MKMapPoint(x: mapRect.midX + cos($0) * mapRect.width / 2, y: mapRect.midY + sin($0) * mapRect.height / 2)
    }
    _features = [_MapFeature(kind: .area(points))]
  }

  public init(center coordinate: CLLocationCoordinate2D, radius: CLLocationDistance) {
    self.init(MKCircle(center: coordinate, radius: radius))
  }
  public init(_ circle: MKCircle) { self.init(mapRect: circle.boundingMapRect) }
}
