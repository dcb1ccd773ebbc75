import Foundation
import TrellisCore

/// Checkboxes, radio buttons and switches of three characters each.
struct TerminalToggles {}

extension TerminalToggles: ToggleDrawing {
  func checkbox(isOn: Bool?, isHovered: Bool, in look: ControlLook) -> any View {
    Ornament(isOn.map { $0 ? "[x]" : "[ ]" } ?? "[-]", isActive: isOn != false).bold(isHovered)
  }

  func radioButton(isOn: Bool, isHovered: Bool, in look: ControlLook) -> any View {
    Ornament(isOn ? "(●)" : "( )", isActive: isOn).bold(isHovered)
  }

  func lever(isOn: Bool, isHovered: Bool, hasTint: Bool, in look: ControlLook) -> any View {
    Ornament(isOn ? "━━●" : "○──", isActive: isOn).bold(isHovered)
  }
}
