import SwiftUI

/// The app's word on what a map shows, in whichever form the app keeps it.
@MainActor
struct CameraSource {
  let position: MapCameraPosition
  /// Whether only the first position counts.
  var isInitial: Bool = false
  /// Tells the app where the user has moved to, and returns the position that the app has then.
  let write: (Viewport) -> MapCameraPosition?

  init(initial position: MapCameraPosition) {
    self.position = position
    isInitial = true
    write = { _ in nil }
  }

  init(_ binding: Binding<MapCameraPosition>) { self.init(binding, position: { $0 }, value: { .user($0.camera) }) }
  init(_ binding: Binding<MKMapRect>) { self.init(binding, position: { .rect($0) }, value: \.rect) }

  init(_ binding: Binding<MKCoordinateRegion>) {
    self.init(binding, position: { .region($0) }, value: { MKCoordinateRegion($0.rect) })
  }

  private init<Value>(
    _ binding: Binding<Value>, position: @escaping (Value) -> MapCameraPosition, value: @escaping (Viewport) -> Value
  ) {
    self.position = position(binding.wrappedValue)
    write = { viewport in
      binding.wrappedValue = value(viewport)
      return position(binding.wrappedValue)
    }
  }
}
