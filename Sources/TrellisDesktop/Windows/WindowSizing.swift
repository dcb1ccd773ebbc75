import Foundation
import TrellisCore

/// The sizes to give a window, in whole points, for what its content asks and the screen allows.
struct WindowSizing: Equatable {
  let minimum: CGSize
  let initial: CGSize
  /// GTK has no maximum size, so only a window that can have just one size is held to it.
  let isResizable: Bool

  init(minimum: CGSize, maximum: CGSize, preferred: CGSize?, screen: CGSize) {
    func clamped(_ size: CGSize, to low: CGSize, _ high: CGSize) -> CGSize {
      CGSize(
        width: max(low.width, min(size.width.rounded(.up), high.width)),
        height: max(low.height, min(size.height.rounded(.up), high.height)))
    }
    self.minimum = clamped(minimum, to: CGSize(width: 1, height: 1), screen)
    let largest: CGSize = clamped(maximum, to: self.minimum, screen)
    initial = clamped(preferred ?? Theme.window.windowSize, to: self.minimum, largest)
    isResizable = maximum.width > minimum.width || maximum.height > minimum.height
  }
}
