import Foundation
import TrellisCore

/// Sheets that slide up from the bottom, and dialogs whose buttons are strips.
struct PhonePresentations {}

extension PhonePresentations: PresentationDrawing {
  func sheet(around content: some View, wishes: PresentationWish, dismiss: @escaping @MainActor () -> Void) -> any View
  {
    PhoneSheet(wishes: wishes, dismiss: dismiss, content: content)
  }

  func transitioning(sheet: some View) -> any View {
    Group {
      // A layer of its own, since it fades while the card slides.
      Dimming().controlTransition(.opacity)
      sheet.controlTransition(.move(edge: .bottom))
    }
  }

  func dialog(_ dialog: Dialog<some View, some View>, buttons: some View, cancel: @escaping @MainActor () -> Void)
    -> any View
  {
    PhoneDialog(
      isAtBottom: dialog.alwaysCancels || dialog.isActionSheet, title: dialog.title, message: dialog.message,
      buttons: buttons, cancel: cancel)
  }

  func dialogButton(_ button: DialogButton<some View>) -> any View {
    PhoneDialogButton(role: button.role, label: button.label, choose: button.choose)
  }
}
