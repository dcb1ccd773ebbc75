import Foundation
import TrellisCore

/// Gives controls the look that they have in a bar: flat, with an icon alone where there are pixels for one.
struct ToolbarLook {
  var isProminent: Bool = false
}

extension ToolbarLook: ViewModifier, BuiltInView {
  func body(content: Content) -> some View {
    content.lineLimit(1).menuIndicator(.hidden)
      .modifier(StyleSetter(styling: BarButtonStyling(isProminent: isProminent)))
      .modifier(StyleSetter(styling: BarLabelStyling()))
      .environment(\.hidesLabels, true)
      .environment(\.isInRow, false)
  }
}

private struct BarButtonStyling {
  let isProminent: Bool
  @Environment(\.controlLook) var look: ControlLook
}

extension BarButtonStyling: Styling {
  nonisolated static var isOfContainer: Bool { true }

  @ViewBuilder
  func view(for button: PrimitiveButtonStyleConfiguration) -> some View {
    if look.isPhone {
      let label: some View = HStack(spacing: 4) { button.label }.frame(minWidth: 24, minHeight: 36)
      ButtonFace(kind: .borderless, role: button.role, label: label, action: button.action)
        .fontWeight(isProminent ? .semibold : nil).imageScale(.large)
    } else if isProminent {
      ButtonFace(kind: .prominent, role: button.role, label: button.label, action: button.action).controlSize(.large)
    } else if look.isCells {
      ButtonFace(kind: .borderless, role: button.role, label: button.label, action: button.action)
    } else {
      Control(role: .button, action: button.action) { phase, _ in
        HStack(spacing: 4) { button.label }
          .foregroundStyle(button.role == .destructive ? AnyShapeStyle(.red) : AnyShapeStyle(.foreground))
          .padding(.horizontal, 7).frame(minWidth: 28, minHeight: 28)
          .background(Color.primary.opacity(phase.isHovered ? 0.08 : 0), in: .rect(cornerRadius: 6))
      }
    }
  }
}

private struct BarLabelStyling {
  @Environment(\.controlLook) var look: ControlLook
}

extension BarLabelStyling: Styling {
  nonisolated static var isOfContainer: Bool { true }

  @ViewBuilder
  func view(for label: LabelStyleConfiguration) -> some View {
    if look.isCells {
      label.title
    } else {
      IconOnlyLabelStyle().makeBody(configuration: label).imageScale(.large)
    }
  }
}
