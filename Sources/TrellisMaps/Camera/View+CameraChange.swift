import SwiftUI

/// What a map shows now.
public struct MapCameraUpdateContext {
  public let camera: MapCamera
  public let region: MKCoordinateRegion
  public let rect: MKMapRect
}

/// Whether to hear of a camera while the user moves it, or only afterwards.
public enum MapCameraUpdateFrequency: Sendable {
  case continuous, onEnd
}

struct CameraListener {
  let frequency: MapCameraUpdateFrequency
  let action: (MapCameraUpdateContext) -> Void
}

extension EnvironmentValues {
  @Entry var cameraListeners: [CameraListener] = []
}

extension View {
  /// Calls `action` when a map appears, and whenever what it shows changes.
  nonisolated public func onMapCameraChange(
    frequency: MapCameraUpdateFrequency = .onEnd, _ action: @escaping (MapCameraUpdateContext) -> Void
  ) -> some View {
    transformEnvironment(\.cameraListeners) { $0.append(CameraListener(frequency: frequency, action: action)) }
  }

  // swift-format-ignore: AmbiguousTrailingClosureOverload
  nonisolated public func onMapCameraChange(
    frequency: MapCameraUpdateFrequency = .onEnd, _ action: @escaping () -> Void
  ) -> some View {
    onMapCameraChange(frequency: frequency) { _ in action() }
  }
}
