import Foundation
import TrellisCanvas
import TrellisCore

/// Takes a window's frames to the screen.
@MainActor
protocol Presenter: AnyObject {
  /// Takes the next frame. `scale` is in pixels to a point.
  func show(_ frame: Frame, scale: CGFloat)
  /// Adds the last frame to a `GtkSnapshot`, when GTK draws the widget.
  func snapshot(into snapshot: Handle)
}
