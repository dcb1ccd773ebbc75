import Foundation
import TrellisCore

/// A control that performs an action when it is clicked, or when Return or Space is pressed while it has the focus.
public struct Button<Label: View> {
  private let action: @MainActor () -> Void
  private let label: Label

  @State private var isPressed: Bool = false
  @State private var isFocused: Bool = false
  @Environment(\.theme) private var theme: Theme
  @Environment(\.isFocusEffectEnabled) private var showsFocus: Bool

  /// Creates a button with any view as its label.
  @preconcurrency
  public init(action: @escaping @MainActor () -> Void, @ViewBuilder label: () -> Label) {
    self.action = action
    self.label = label()
  }
}

extension Button where Label == Text {
  /// Creates a button with a localized title.
  @preconcurrency
  public init(_ titleKey: LocalizedStringKey, action: @escaping @MainActor () -> Void) {
    self.init(action: action) { Text(titleKey) }
  }

  /// Creates a button with a stored string as its title.
  @preconcurrency @_disfavoredOverload
  public init(_ title: some StringProtocol, action: @escaping @MainActor () -> Void) {
    self.init(action: action) { Text(title) }
  }
}

extension Button: View, BuiltInView {
  public var body: some View {
    bezel
      .highlighted(isPressed ? .pressed : isFocused && showsFocus ? .focused : nil)
      .control(isPressed: $isPressed, isFocused: $isFocused) { action() }
      .semanticsRole(.button)
  }

  @MainActor @ViewBuilder private var bezel: some View {
    switch theme.idiom {
    case .pixels:
      HStack { label }
        .padding(EdgeInsets(top: 2, leading: 8, bottom: 2, trailing: 8))
        .background(ButtonBezel())
    case .cells:
      HStack(spacing: Theme.cellSize.width) {
        bracket("[")
        label
        bracket("]")
      }
    }
  }

  private func bracket(_ character: String) -> some View {
    Text(character).foregroundStyle(.secondary).fixedSize().decorative()
  }
}
