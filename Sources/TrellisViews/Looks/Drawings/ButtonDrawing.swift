import TrellisCore

/// Draws the built-in styles of buttons.
@MainActor
protocol ButtonDrawing: Sendable {
  /// A `Control` that performs the button's action.
  func button(_ button: ButtonFace<some View>) -> any View
  /// The two buttons of a stepper, as one view.
  func stepper(decrement: StepperKey, increment: StepperKey) -> any View
}
