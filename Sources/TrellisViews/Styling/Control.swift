import Foundation
import TrellisCore

/// What the user is doing to a control. All are false while it is disabled.
struct ControlPhase: Equatable {
  let isPressed: Bool
  let isHovered: Bool
  let isFocused: Bool
}

/// Makes its content one control: it tracks the pointer and the focus, and marks the focus.
struct Control<Content: View> {
  let role: SemanticsNode.Role
  /// False for a look that shows a press, or being disabled, in its own way.
  var isMarked: Bool = true
  var action: @MainActor () -> Void = {}
  /// Hears where the pointer is while it is down, and `nil` when it comes up.
  var drag: ((CGPoint?, CGSize) -> Void)? = nil
  @ViewBuilder let content: (ControlPhase, ControlLook) -> Content

  @State var isPressed: Bool = false
  @State var isHovered: Bool = false
  @State var isFocused: Bool = false
  /// How often it has acted during this press. If it has, the release does not act too.
  @State var repeats: Int = 0
  @Environment(\.controlLook) var look: ControlLook
}

extension Control: View, BuiltInView {
  var body: some View {
    let phase: ControlPhase = ControlPhase(
      isPressed: isPressed && look.isEnabled, isHovered: isHovered && look.isEnabled,
      isFocused: isFocused && look.isEnabled)
    let isPressShown: Bool = phase.isPressed && isMarked && drag == nil
    HStack(spacing: 0) {
      content(phase, look).minorEnvironment(\.isFocused, phase.isFocused)
      if phase.isPressed, role == .button { Repeater(count: $repeats, action: action) }
    }
    .opacity(isMarked ? look.opacity : 1)
    .highlighted(isPressShown ? .pressed : phase.isFocused && look.showsFocus ? .focused : nil)
    .onHover { isHovered = $0 }
    .control(isPressed: $isPressed, isFocused: $isFocused, drag: drag) { if repeats == 0 { action() } }
    .semanticsRole(role)
  }
}
