import SwiftUI

extension EnvironmentValues {
  @Entry var mapControls: AnyView? = nil
  @Entry var mapControlVisibility: Visibility = .automatic
  @Entry var mapMetersPerPoint: Double? = nil
}

extension View {
  /// Puts controls in the corner of the maps in this view.
  nonisolated public func mapControls(@ViewBuilder _ content: () -> some View) -> some View {
    environment(\.mapControls, AnyView(content()))
  }

  nonisolated public func mapControlVisibility(_ visibility: Visibility) -> some View {
    environment(\.mapControlVisibility, visibility)
  }

  /// Accepted, with no meaning here: the controls that take a scope need nothing from their map.
  nonisolated public func mapScope(_ scope: Namespace.ID) -> some View { self }
}

/// The app's controls, and buttons to zoom with, since a mouse cannot pinch.
struct MapControlsLayer: View {
  let viewport: Viewport
  let canZoom: Bool
  let zoom: (Double) -> Void
  @Environment(\.mapControls) private var controls: AnyView?
  @Environment(\.mapControlVisibility) private var visibility: Visibility

  var body: some View {
    VStack(alignment: .trailing) {
      controls.environment(\.mapMetersPerPoint, viewport.metersPerPoint)
      Spacer(minLength: 0)
      if canZoom, visibility != .hidden {
        HStack(spacing: 4) {
          Button("Zoom Out", systemImage: "minus") { zoom(0.5) }
          Button("Zoom In", systemImage: "plus") { zoom(2) }
        }
        .buttonStyle(MapButtonStyle())
      }
    }
    .frame(maxWidth: .infinity, alignment: .trailing)
    .padding(8)
  }
}

private struct MapButtonStyle: ButtonStyle {
  @Environment(\.isEnabled) private var isEnabled: Bool

  func makeBody(configuration: Configuration) -> some View {
    configuration.label.labelStyle(.iconOnly)
      .foregroundStyle(isEnabled && !configuration.isPressed ? .primary : .tertiary)
      .frame(width: 24, height: 24)
      .background(.background, in: RoundedRectangle(cornerRadius: 6))
  }
}

/// The buttons that zoom. A map that can zoom has them already, so this adds nothing.
public struct MapZoomStepper: View {
  public init() {}

  public var body: some View { EmptyView() }
}

/// Shows which way north is. As Apple's does, it hides while north is at the top, which here is always.
public struct MapCompass: View {
  public init(scope: Namespace.ID? = nil) {}

  public var body: some View { EmptyView() }
}

/// A button that goes to the user's location. That is not known, so it is disabled.
public struct MapUserLocationButton: View {
  public init(scope: Namespace.ID? = nil) {}

  public var body: some View { DisabledMapButton(title: "Current Location", symbol: "location") }
}

/// A button that tilts the map. It cannot tilt, so the button is disabled.
public struct MapPitchToggle: View {
  public init(scope: Namespace.ID? = nil) {}

  public var body: some View { DisabledMapButton(title: "3D", symbol: "cube") }
}

public typealias MapPitchSlider = MapPitchToggle

private struct DisabledMapButton: View {
  let title: LocalizedStringKey
  let symbol: String
  @Environment(\.mapControlVisibility) private var visibility: Visibility

  var body: some View {
    if visibility != .hidden { Button(title, systemImage: symbol) {}.buttonStyle(MapButtonStyle()).disabled(true) }
  }
}
