import Foundation
import TrellisCore

/// Gives controls the styles that they have in a bar.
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

  func view(for button: PrimitiveButtonStyleConfiguration) -> some View {
    AnyView(look.styles.bars.button(button, isProminent: isProminent))
  }
}

private struct BarLabelStyling {
  @Environment(\.controlLook) var look: ControlLook
}

extension BarLabelStyling: Styling {
  nonisolated static var isOfContainer: Bool { true }

  func view(for label: LabelStyleConfiguration) -> some View { AnyView(look.styles.bars.label(label)) }
}
