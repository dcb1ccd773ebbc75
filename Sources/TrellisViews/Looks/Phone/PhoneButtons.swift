import Foundation
import TrellisCore

/// Tinted buttons, and a stepper whose two halves share one key.
struct PhoneButtons {}

extension PhoneButtons: ButtonDrawing {
  func button(_ button: ButtonFace<some View>) -> any View { PhoneButton(face: button) }

  func stepper(decrement: StepperKey, increment: StepperKey) -> any View {
    HStack(spacing: 0) {
      half(decrement)
      Divider().frame(height: 18)
      half(increment)
    }
    .background { RoundedRectangle(cornerRadius: 8).fill(.flatKey) }
  }

  @MainActor
  private func half(_ key: StepperKey) -> some View {
    key.button(.plain, label: key.sign.font(.title2).frame(width: 46.5, height: 32))
  }
}
