import TrellisCore

/// Draws the marks of controls that are on or off, without their labels.
@MainActor
protocol ToggleDrawing: Sendable {
  func checkbox(isOn: Bool?, isHovered: Bool, in look: ControlLook) -> any View
  func radioButton(isOn: Bool, isHovered: Bool, in look: ControlLook) -> any View
  /// A switch. `hasTint` says whether the app has set a tint.
  func lever(isOn: Bool, isHovered: Bool, hasTint: Bool, in look: ControlLook) -> any View
}
