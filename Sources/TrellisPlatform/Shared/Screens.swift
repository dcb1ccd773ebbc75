import Foundation
import TrellisCore

/// Stands in for UIKit's screen. An app for a phone takes it for the room that it has, so here it is the window.
@MainActor @preconcurrency
public final class UIScreen {
  /// The screen of the calling view's window.
  public static let main: UIScreen = UIScreen()

  /// The window's content area, in points.
  public var bounds: CGRect { CGRect(origin: .zero, size: CurrentHost.windowSize) }
  /// How many pixels there are to a point.
  public var scale: CGFloat { CurrentHost.link?.displayScale ?? 1 }
}

/// Stands in for AppKit's screen, with the size of the window.
@MainActor @preconcurrency
public final class NSScreen {
  /// The screen of the calling view's window. It is never `nil`.
  public static let main: NSScreen? = NSScreen()

  /// The window's content area, in points.
  public var frame: CGRect { UIScreen.main.bounds }
  /// The same as `frame`.
  public var visibleFrame: CGRect { frame }
}
