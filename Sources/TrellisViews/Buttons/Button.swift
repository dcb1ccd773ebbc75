import Foundation
import TrellisCore

/// What a button is for.
public struct ButtonRole: Hashable, Sendable {
  private let name: String

  /// It deletes something, or cannot be undone.
  public static let destructive: ButtonRole = ButtonRole(name: "destructive")
  public static let cancel: ButtonRole = ButtonRole(name: "cancel")
  public static let confirm: ButtonRole = ButtonRole(name: "confirm")
  /// It closes something, and nothing is lost.
  public static let close: ButtonRole = ButtonRole(name: "close")

  fileprivate var title: LocalizedStringKey {
    [.destructive: .own("Delete"), .cancel: .own("Cancel"), .confirm: .own("Done")][self] ?? .own("Close")
  }
}

/// A control that performs an action when it is clicked, or when Return or Space is pressed while it has the focus.
public struct Button<Label: View> {
  private let role: ButtonRole?
  private let action: Action
  private let label: Label

  @Styles private var styles: Styles<PrimitiveButtonStyleConfiguration>

  /// Creates a button with any view as its label.
  @preconcurrency
  public init(action: @escaping @MainActor () -> Void, @ViewBuilder label: () -> Label) {
    self.init(role: nil, action: action, label: label)
  }

  /// Creates a button with a role, and any view as its label.
  @preconcurrency
  public init(role: ButtonRole?, action: @escaping @MainActor () -> Void, @ViewBuilder label: () -> Label) {
    self.role = role
    self.action = Action(action)
    self.label = label()
  }
}

extension Button where Label == Text {
  /// Creates a button with the usual title for its role.
  @preconcurrency
  public init(role: ButtonRole, action: @escaping @MainActor () -> Void) {
    self.init(role.title, role: role, action: action)
  }

  /// Creates a button with a localized title.
  @preconcurrency
  public init(_ titleKey: LocalizedStringKey, role: ButtonRole? = nil, action: @escaping @MainActor () -> Void) {
    self.init(role: role, action: action) { Text(titleKey) }
  }

  /// Creates a button with a stored string as its title.
  @preconcurrency @_disfavoredOverload
  public init(_ title: some StringProtocol, role: ButtonRole? = nil, action: @escaping @MainActor () -> Void) {
    self.init(role: role, action: action) { Text(title) }
  }
}

extension Button where Label == PrimitiveButtonStyleConfiguration.Label {
  /// Creates a button from the parts that a style is given.
  public init(_ configuration: PrimitiveButtonStyleConfiguration) {
    self.init(role: configuration.role, action: configuration.action) { configuration.label }
  }
}

extension Button: View, BuiltInView {
  public var body: some View {
    styles.view(
      for: PrimitiveButtonStyleConfiguration(role: role, label: _StyledPart(label), action: action.perform)
    ) {
      label.filling(UnstyledButton(role: role, action: action))
    }
  }
}

private struct UnstyledButton: View, BuiltInView {
  let role: ButtonRole?
  let action: Action

  var body: some View { ButtonFace.automatic(role: role, label: Slot(), action: action.perform) }
}

extension View {
  /// Gives this view an action that is named by the text of a view.
  public func accessibilityAction(action: @escaping @MainActor () -> Void, @ViewBuilder label: () -> some View)
    -> some View
  {
    accessibilityActions { Button(action: action, label: label) }
  }
}
