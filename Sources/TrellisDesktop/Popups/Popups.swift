import Foundation
import TrellisCanvas
import TrellisCore
import TrellisFoundation

/// Keeps a surface for each of a window's popups.
@MainActor
final class Popups {
  private let widget: Handle
  private let window: Handle
  private let send: (InputEvent?) -> Void
  /// From back to front.
  private var surfaces: [PopupSurface] = []

  init(window: Handle, widget: Handle, send: @escaping (InputEvent?) -> Void) {
    self.window = window
    self.widget = widget
    self.send = send
  }

  func show(_ popups: [Popup], over frame: Frame, scale: CGFloat) {
    guard !popups.isEmpty || !surfaces.isEmpty else { return }
    // A surface cannot outlive its parent.
    var kept: [PopupSurface] = []
    for surface: PopupSurface in surfaces where popups.contains(where: { $0.layer === surface.popup.layer }) {
      if surface.parent == GTK.nativeGetSurface(window) || kept.contains(where: { $0.handle == surface.parent }) {
        kept.append(surface)
      }
    }
    for surface: PopupSurface in exchange(&surfaces, with: kept).reversed()
    where !kept.contains(where: { $0 === surface }) {
      surface.close()
    }
    for popup: Popup in popups { show(popup, over: frame, scale: scale) }
  }

  func setCursor(_ name: String) {
    for surface: PopupSurface in surfaces { surface.setCursor(name) }
  }

  func dismissMenus() {
    for surface: PopupSurface in surfaces.reversed() { surface.popup.dismissIfMenu() }
  }

  func close() {
    for surface: PopupSurface in exchange(&surfaces, with: []).reversed() { surface.close() }
  }

  private func show(_ popup: Popup, over frame: Frame, scale: CGFloat) {
    var surface: PopupSurface? = surfaces.first { $0.popup.layer === popup.layer }
    let parent: PopupSurface? = surfaces.first { $0.popup.layer === popup.parent }
    if surface == nil {
      surface = PopupSurface(popup, on: parent?.handle ?? GTK.nativeGetSurface(window), send: send)
      surfaces += [surface].compactMap(\.self)
    }
    guard let surface else { return }
    // From the window's coordinates to those of the parent's surface.
    let shift: CGPoint = parent?.origin.vector(to: .zero) ?? widget.originOnSurface
    func moved(_ rect: CGRect) -> CGRect { rect.offsetBy(dx: shift.x, dy: shift.y) }
    let placement: PopupPlacement = PopupPlacement(
      wanted: moved(CGRect(origin: popup.wantedOrigin, size: popup.frame.size)), beside: moved(popup.anchor),
      along: popup.axis, within: moved(parent?.popup.frame ?? CGRect(origin: .zero, size: frame.size)))
    surface.show(popup, at: placement, over: frame, scale: scale)
    let actual: CGPoint = shift.vector(to: surface.position)
    guard max(abs(actual.x - popup.frame.minX), abs(actual.y - popup.frame.minY)) >= 1 else { return }
    popup.move(to: actual)
    send(nil)
  }
}
