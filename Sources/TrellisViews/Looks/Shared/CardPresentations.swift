import Foundation
import TrellisCore

/// Sheets and dialogs on panels, which fade in at the middle of the dimmed window.
struct CardPresentations {
  /// What a sheet is offered, if the window has room. One with a larger frame of its own gets that.
  private static let usualSheetSize: CGSize = CGSize(width: 480, height: 512)

  /// The least between a panel and the edges of the window.
  let margin: CGSize
  /// Around the content of a dialog.
  let dialogPadding: CGSize
  /// Between a dialog's title and its message.
  let messageSpacing: CGFloat
  /// Between a dialog's buttons, side by side and in a column.
  let buttonSpacing: CGSize
}

extension CardPresentations: PresentationDrawing {
  func sheet(around content: some View, wishes: PresentationWish, dismiss: @escaping @MainActor () -> Void) -> any View
  {
    let usual: CGSize = Self.usualSheetSize
    let detents: Set<PresentationDetent>? = wishes.detent.map { [$0.value] } ?? wishes.detents
    let height: CGFloat? = detents?.map { $0.height(of: usual.height) }.min()
    let limited: Limited = Limited(
      to: CGSize(width: usual.width, height: height ?? usual.height), fillsHeight: height != nil)
    let layout: AnyLayout = wishes.sizing.map { AnyLayout(SheetSizing(sizing: $0)) } ?? AnyLayout(limited)
    return layout { content }
      .modifier(Panel(cornerRadius: wishes.cornerRadius ?? 12, fill: wishes.background))
      .centredOverDimming(margin: margin)
  }

  func transitioning(sheet: some View) -> any View { sheet.controlTransition(.opacity) }

  func dialog(_ dialog: Dialog<some View, some View>, buttons: some View, cancel: @escaping @MainActor () -> Void)
    -> any View
  {
    Limited(to: CGSize(width: 304, height: CGFloat.infinity)) {
      VStack(spacing: 16) {
        VStack(spacing: messageSpacing) {
          dialog.icon?.font(.system(size: 40)).decorative()
          dialog.title?.font(.headline).accessibilityAddTraits(.isHeader)
          dialog.message
        }
        .multilineTextAlignment(.center)
        DialogButtons(gap: buttonSpacing) { buttons }.layoutPriority(1)
      }
    }
    .padding(dialogPadding)
    .modifier(Panel(cornerRadius: 12))
    .centredOverDimming(margin: margin)
  }

  func dialogButton(_ button: DialogButton<some View>) -> any View {
    ButtonFace(
      kind: button.isUsual ? .prominent : .bordered, role: button.role, label: button.label.frame(maxWidth: .infinity),
      action: button.choose
    )
    .controlSize(.extraLarge)
  }
}

extension View {
  fileprivate func centredOverDimming(margin: CGSize) -> some View {
    padding(margin).frame(minWidth: 0, maxWidth: .infinity, minHeight: 0, maxHeight: .infinity).background { Dimming() }
  }
}
