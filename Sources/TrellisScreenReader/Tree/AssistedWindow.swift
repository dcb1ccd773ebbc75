import Foundation
import TrellisCore

/// What a screen reader needs of a window, besides its views.
@MainActor
package protocol AssistedWindow: AnyObject {
  /// `nil` once the window is closing.
  var views: ViewGraph? { get }
  var title: String { get }
  var isActive: Bool { get }
  /// Whether its views are in the middle of an action that waits for the user. They can then only be read.
  var isHeld: Bool { get }
  /// Where the views start on the screen. It is zero where the display server does not tell.
  var originOnScreen: CGPoint { get }

  func requestFrame()
}
