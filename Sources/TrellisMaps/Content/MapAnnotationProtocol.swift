import SwiftUI

/// Something to put at a place on a map that has a `coordinateRegion`.
@MainActor @preconcurrency
public protocol MapAnnotationProtocol {
  var _features: [_MapFeature] { get }
}

/// A balloon at a place.
public struct MapMarker: MapAnnotationProtocol {
  public let _features: [_MapFeature]

  public init(coordinate: CLLocationCoordinate2D, tint: Color? = nil) {
    _features = [
      _MapFeature(
        kind: .marker(coordinate, label: AnyView(EmptyView()), hasIcon: false), tint: tint.map(AnyShapeStyle.init))
    ]
  }
}

public typealias MapPin = MapMarker

/// A view at a place.
public struct MapAnnotation<Content: View>: MapAnnotationProtocol {
  public let _features: [_MapFeature]

  public init(
    coordinate: CLLocationCoordinate2D, anchorPoint: CGPoint = CGPoint(x: 0.5, y: 0.5),
    @ViewBuilder content: () -> Content
  ) {
    let anchor: UnitPoint = UnitPoint(x: anchorPoint.x, y: anchorPoint.y)
    _features = Annotation(coordinate: coordinate, anchor: anchor, content: content) { EmptyView() }._features
  }
}
