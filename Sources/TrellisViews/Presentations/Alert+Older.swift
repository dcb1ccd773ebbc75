import TrellisCore

/// The older way to describe an alert.
public struct Alert {
  /// A button of an alert or an action sheet.
  public struct Button {
    fileprivate let label: Text
    fileprivate let role: ButtonRole?
    fileprivate let action: (() -> Void)?

    /// A button with no role.
    public static func `default`(_ label: Text, action: (() -> Void)? = {}) -> Button {
      Button(label: label, role: nil, action: action)
    }

    /// A button that Escape also presses.
    public static func cancel(_ label: Text, action: (() -> Void)? = {}) -> Button {
      Button(label: label, role: .cancel, action: action)
    }

    /// A button called Cancel, which Escape also presses.
    public static func cancel(_ action: (() -> Void)? = {}) -> Button { cancel(Text(.own("Cancel")), action: action) }

    /// A button that deletes something.
    public static func destructive(_ label: Text, action: (() -> Void)? = {}) -> Button {
      Button(label: label, role: .destructive, action: action)
    }
  }

  fileprivate let sheet: ActionSheet

  /// Creates an alert with one button.
  public init(title: Text, message: Text? = nil, dismissButton: Button? = nil) {
    sheet = ActionSheet(title: title, message: message, buttons: dismissButton.map { [$0] } ?? [])
  }

  /// Creates an alert with two buttons.
  public init(title: Text, message: Text? = nil, primaryButton: Button, secondaryButton: Button) {
    sheet = ActionSheet(title: title, message: message, buttons: [primaryButton, secondaryButton])
  }
}

/// The older way to describe a confirmation dialog.
public struct ActionSheet {
  public typealias Button = Alert.Button

  fileprivate let title: Text
  fileprivate let message: Text?
  fileprivate let buttons: [Button]

  /// Creates a dialog.
  public init(title: Text, message: Text? = nil, buttons: [Button] = [.cancel()]) {
    self.title = title
    self.message = message
    self.buttons = buttons
  }
}

extension View {
  /// Shows an alert while `isPresented` is true.
  nonisolated public func alert(isPresented: Binding<Bool>, content: () -> Alert) -> some View {
    alert(item: isPresented.asItem) { _ in content() }
  }

  /// Shows an alert while there is an item.
  nonisolated public func alert<Item: Identifiable>(item: Binding<Item?>, content: (Item) -> Alert) -> some View {
    dialog(item: item, isActionSheet: false) { content($0).sheet }
  }

  /// Shows a dialog while `isPresented` is true.
  nonisolated public func actionSheet(isPresented: Binding<Bool>, content: () -> ActionSheet) -> some View {
    actionSheet(item: isPresented.asItem) { _ in content() }
  }

  /// Shows a dialog while there is an item.
  nonisolated public func actionSheet<Item: Identifiable>(item: Binding<Item?>, content: (Item) -> ActionSheet)
    -> some View
  {
    dialog(item: item, isActionSheet: true, content: content)
  }

  nonisolated private func dialog<Item: Identifiable>(
    item: Binding<Item?>, isActionSheet: Bool, content: (Item) -> ActionSheet
  ) -> some View {
    let sheet: ActionSheet? = item.wrappedValue.map(content)
    return modifier(
      Dialog(
        isPresented: item[showing: item.wrappedValue?.id], title: sheet?.title, isActionSheet: isActionSheet,
        actions: OlderButtons(buttons: sheet?.buttons ?? []),
        message: sheet?.message))
  }
}

extension Optional where Wrapped: Identifiable {
  /// Writing `false` clears only the item with this id, so that a button can set the next one.
  fileprivate subscript(showing id: Wrapped.ID?) -> Bool {
    get { self != nil }
    set { if !newValue, self?.id == id { self = nil } }
  }
}

private struct OlderButtons {
  let buttons: [Alert.Button]
}

extension OlderButtons: View, BuiltInView {
  var body: some View {
    ForEach(buttons.indices, id: \.self) { index in
      Button(role: buttons[index].role, action: { buttons[index].action?() }, label: { buttons[index].label })
    }
  }
}
