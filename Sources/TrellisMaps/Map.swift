import SwiftUI

/// A map that the user can move and zoom, with markers, views and figures on it.
public struct Map: View {
  let surface: MapSurface

  public var body: some View { ResolvedMap(surface: surface) }
}

extension Map {
  public init(
    position: Binding<MapCameraPosition>, bounds: MapCameraBounds? = nil, interactionModes: MapInteractionModes = .all,
    scope: Namespace.ID? = nil, @MapContentBuilder content: () -> some MapContent = { EmptyMapContent() }
  ) {
    surface = MapSurface(
      camera: CameraSource(position), bounds: bounds, modes: interactionModes, features: content()._features)
  }

  public init(
    initialPosition: MapCameraPosition = .automatic, bounds: MapCameraBounds? = nil,
    interactionModes: MapInteractionModes = .all, scope: Namespace.ID? = nil,
    @MapContentBuilder content: () -> some MapContent = { EmptyMapContent() }
  ) {
    surface = MapSurface(
      camera: CameraSource(initial: initialPosition), bounds: bounds, modes: interactionModes,
      features: content()._features)
  }

  public init<Selected: Hashable>(
    position: Binding<MapCameraPosition>, bounds: MapCameraBounds? = nil, interactionModes: MapInteractionModes = .all,
    selection: Binding<Selected?>, scope: Namespace.ID? = nil,
    @MapContentBuilder content: () -> some MapContent = { EmptyMapContent() }
  ) {
    surface = MapSurface(
      camera: CameraSource(position), bounds: bounds, modes: interactionModes, features: content()._features,
      selection: SelectionSource(selection))
  }

  public init<Selected: Hashable>(
    initialPosition: MapCameraPosition = .automatic, bounds: MapCameraBounds? = nil,
    interactionModes: MapInteractionModes = .all, selection: Binding<Selected?>, scope: Namespace.ID? = nil,
    @MapContentBuilder content: () -> some MapContent = { EmptyMapContent() }
  ) {
    surface = MapSurface(
      camera: CameraSource(initial: initialPosition), bounds: bounds, modes: interactionModes,
      features: content()._features, selection: SelectionSource(selection))
  }
}
