import TrellisCore

/// How serious a dialog is.
public enum DialogSeverity: Sendable {
  case automatic, standard
  /// It has a warning sign, unless it has an icon of its own.
  case critical
}

/// What the environment adds to alerts and confirmation dialogs.
struct DialogExtras {
  var icon: Image? = nil
  var severity: DialogSeverity = .automatic
  var suppression: (label: Text, isOn: Binding<Bool>)? = nil

  @MainActor
  func applied<Actions>(to dialog: Dialog<Actions, some View>) -> Dialog<Actions, some View> {
    let message: some View = Group {
      dialog.message
      if let suppression { Toggle(isOn: suppression.isOn) { suppression.label }.toggleStyle(.checkbox) }
    }
    return Dialog(
      isPresented: dialog.$isPresented, title: dialog.title, alwaysCancels: dialog.alwaysCancels,
      isActionSheet: dialog.isActionSheet,
      actions: dialog.actions, message: message,
      icon: icon ?? (severity == .critical ? Image(systemName: "exclamationmark.triangle") : nil))
  }
}

extension EnvironmentValues {
  private enum DialogExtrasKey: EnvironmentKey {
    static var defaultValue: DialogExtras { DialogExtras() }
  }

  var dialogExtras: DialogExtras {
    get { self[DialogExtrasKey.self] }
    set { self[DialogExtrasKey.self] = newValue }
  }
}

extension View {
  /// Shows a picture above the title of the dialogs of this view, except on a phone.
  nonisolated public func dialogIcon(_ icon: Image?) -> some View { environment(\.dialogExtras.icon, icon) }

  /// Says how serious the dialogs of this view are.
  nonisolated public func dialogSeverity(_ severity: DialogSeverity) -> some View {
    environment(\.dialogExtras.severity, severity)
  }

  /// Adds a box called "Don’t ask again" to the dialogs of this view. It is for the app to heed it.
  nonisolated public func dialogSuppressionToggle(isSuppressed: Binding<Bool>) -> some View {
    dialogSuppressionToggle(.own("Don’t ask again"), isSuppressed: isSuppressed)
  }

  /// Adds a box to the dialogs of this view, with a localized title.
  nonisolated public func dialogSuppressionToggle(_ titleKey: LocalizedStringKey, isSuppressed: Binding<Bool>)
    -> some View
  {
    environment(\.dialogExtras.suppression, (Text(titleKey), isSuppressed))
  }

  /// Adds a box to the dialogs of this view, with a stored string as its title.
  @_disfavoredOverload
  nonisolated public func dialogSuppressionToggle(_ title: some StringProtocol, isSuppressed: Binding<Bool>)
    -> some View
  {
    environment(\.dialogExtras.suppression, (Text(title), isSuppressed))
  }

  /// Adds a box to the dialogs of this view, with some text as its title.
  nonisolated public func dialogSuppressionToggle(_ title: Text, isSuppressed: Binding<Bool>) -> some View {
    environment(\.dialogExtras.suppression, (title, isSuppressed))
  }
}
