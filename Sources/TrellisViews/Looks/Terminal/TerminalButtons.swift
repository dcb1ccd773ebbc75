import Foundation
import TrellisCore

/// Buttons in square brackets. One with no border is underlined under the pointer.
struct TerminalButtons {}

extension TerminalButtons: ButtonDrawing {
  func button(_ button: ButtonFace<some View>) -> any View {
    Control(role: button.semantics, action: button.action) { phase, look in
      switch button.kind {
      case .row:
        button.wholeRow(in: look)
      case .borderless, .plain, .link:
        HStack(spacing: look.gap) { button.label }.foregroundStyle(button.ink).underline(phase.isHovered)
      case .automatic, .bordered, .prominent:
        let isProminent: Bool = button.kind == .prominent
        HStack(spacing: look.gap) {
          Ornament("[", isActive: phase.isHovered || isProminent)
          button.label.foregroundStyle(button.ink).fontWeight(isProminent ? .bold : nil)
          Ornament("]", isActive: phase.isHovered || isProminent)
        }
      }
    }
  }

  func stepper(decrement: StepperKey, increment: StepperKey) -> any View {
    HStack(spacing: 0) {
      decrement.button(.bordered, label: decrement.sign)
      increment.button(.bordered, label: increment.sign)
    }
  }
}
