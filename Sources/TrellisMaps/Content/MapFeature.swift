import SwiftUI

/// One thing on a map, with what its modifiers have said.
public struct _MapFeature: Identifiable {
  enum Kind {
    case marker(CLLocationCoordinate2D, label: AnyView, hasIcon: Bool)
    case annotation(CLLocationCoordinate2D, anchor: UnitPoint, content: AnyView, label: AnyView)
    case line([MKMapPoint])
    case area([MKMapPoint])
    /// Content of the app's own, until `ResolvedMap` has run its body.
    case custom(any MapContent)
  }

  let kind: Kind
  /// Its place in each builder and `ForEach` around it, innermost first.
  public internal(set) var id: [AnyHashable] = []
  /// What selecting it may stand for, best first.
  var tags: [AnyHashable] = []
  var tint: AnyShapeStyle? = nil
  var fill: AnyShapeStyle? = nil
  var stroke: AnyShapeStyle? = nil
  var strokeStyle: StrokeStyle? = nil
  var titles: Visibility? = nil

  /// Where it is, if it is at one place.
  var coordinate: CLLocationCoordinate2D? {
    switch kind {
    case .marker(let coordinate, _, _), .annotation(let coordinate, _, _, _): coordinate
    case .line, .area, .custom: nil
    }
  }

  var points: [MKMapPoint] {
    switch kind {
    case .marker, .annotation: coordinate.flatMap { CLLocationCoordinate2DIsValid($0) ? [MKMapPoint($0)] : nil } ?? []
    case .line(let points), .area(let points): points.filter { ($0.x + $0.y).isFinite }
    case .custom: []
    }
  }
}

extension MapContent {
  func features(under id: some Hashable) -> [_MapFeature] { changed { $0.id.append(id) }._features }

  func changed(_ change: (inout _MapFeature) -> Void) -> AnyMapContent {
    var features: [_MapFeature] = _features
    for index in features.indices { change(&features[index]) }
    return AnyMapContent(features: features)
  }
}
