import TrellisCore

/// Draws what is modal: sheets, alerts and confirmation dialogs.
@MainActor
protocol PresentationDrawing: Sendable {
  /// A sheet, in a view that fills the window.
  func sheet(around content: some View, wishes: PresentationWish, dismiss: @escaping @MainActor () -> Void) -> any View
  /// That view with its transition, and any others that come and go with it.
  func transitioning(sheet: some View) -> any View
  /// An alert or a confirmation dialog, in a view that fills the window.
  func dialog(_ dialog: Dialog<some View, some View>, buttons: some View, cancel: @escaping @MainActor () -> Void)
    -> any View
  func dialogButton(_ button: DialogButton<some View>) -> any View
}
