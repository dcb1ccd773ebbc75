import Foundation
import TrellisCore

/// Buttons on raised keys. One with no border fades under the pointer.
struct DesktopButtons {}

extension DesktopButtons: ButtonDrawing {
  func button(_ button: ButtonFace<some View>) -> any View {
    Control(role: button.semantics, action: button.action) { phase, look in
      switch button.kind {
      case .row:
        button.wholeRow(in: look)
      case .borderless, .plain, .link:
        HStack(spacing: look.gap) { button.label }
          .foregroundStyle(button.ink)
          .underline(phase.isHovered && button.kind == .link)
          .opacity(phase.isHovered && button.kind != .link ? 0.7 : 1)
      case .automatic, .bordered, .prominent:
        // White on a faded tint could not be read.
        let isProminent: Bool = button.kind == .prominent && look.isEnabled
        HStack { button.label }
          .foregroundStyle(
            isProminent ? AnyShapeStyle(.white) : button.kind == .prominent ? AnyShapeStyle(.primary) : button.ink
          )
          .padding(look.paddingAroundLine(CGSize(width: 8, height: 2)))
          .background(ButtonBezel(fill: isProminent ? button.ink : nil, isHovered: phase.isHovered, cornerRadius: nil))
      }
    }
  }

  func stepper(decrement: StepperKey, increment: StepperKey) -> any View {
    HStack(spacing: 2) {
      decrement.button(.bordered, label: decrement.sign)
      increment.button(.bordered, label: increment.sign)
    }
  }
}
