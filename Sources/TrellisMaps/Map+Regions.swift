import SwiftUI

/// Whether a map follows the user, whose location is not known here.
public enum MapUserTrackingMode: Sendable {
  case none, follow, followWithHeading
}

// The initialisers from before `MapCameraPosition`.
extension Map {
  public init(
    coordinateRegion: Binding<MKCoordinateRegion>, interactionModes: MapInteractionModes = .all,
    showsUserLocation: Bool = false, userTrackingMode: Binding<MapUserTrackingMode>? = nil
  ) {
    surface = MapSurface(camera: CameraSource(coordinateRegion), modes: interactionModes)
  }

  public init(
    mapRect: Binding<MKMapRect>, interactionModes: MapInteractionModes = .all, showsUserLocation: Bool = false,
    userTrackingMode: Binding<MapUserTrackingMode>? = nil
  ) {
    surface = MapSurface(camera: CameraSource(mapRect), modes: interactionModes)
  }

  public init<Items: RandomAccessCollection>(
    coordinateRegion: Binding<MKCoordinateRegion>, interactionModes: MapInteractionModes = .all,
    showsUserLocation: Bool = false, userTrackingMode: Binding<MapUserTrackingMode>? = nil, annotationItems: Items,
    annotationContent: @escaping (Items.Element) -> some MapAnnotationProtocol
  ) where Items.Element: Identifiable {
    surface = MapSurface(
      camera: CameraSource(coordinateRegion), modes: interactionModes,
      features: Self.features(annotationItems, annotationContent))
  }

  public init<Items: RandomAccessCollection>(
    mapRect: Binding<MKMapRect>, interactionModes: MapInteractionModes = .all, showsUserLocation: Bool = false,
    userTrackingMode: Binding<MapUserTrackingMode>? = nil, annotationItems: Items,
    annotationContent: @escaping (Items.Element) -> some MapAnnotationProtocol
  ) where Items.Element: Identifiable {
    surface = MapSurface(
      camera: CameraSource(mapRect), modes: interactionModes,
      features: Self.features(annotationItems, annotationContent))
  }

  private static func features<Item: Identifiable>(
    _ items: some Sequence<Item>, _ content: (Item) -> some MapAnnotationProtocol
  ) -> [_MapFeature] {
    items.flatMap { AnyMapContent(features: content($0)._features).features(under: $0.id) }
  }
}
