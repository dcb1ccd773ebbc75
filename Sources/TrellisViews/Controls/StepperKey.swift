import TrellisCore

/// One of a stepper's two buttons, for a look to draw.
@MainActor
struct StepperKey {
  let character: String
  let name: LocalizedStringKey
  let isEnabled: Bool
  let action: @MainActor () -> Void

  /// The plus or the minus.
  var sign: some View { Text(character).fixedSize().decorative() }

  func button<Label: View>(_ kind: ButtonFace<Label>.Kind, label: Label) -> some View {
    ButtonFace(kind: kind, label: label, action: action).accessibilityLabel(name).disabled(!isEnabled)
  }
}
