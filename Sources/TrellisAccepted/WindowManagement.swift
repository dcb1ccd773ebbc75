import TrellisCore
import TrellisViews

// On Linux the window manager decides these, and an app is not asked.

/// How a Mac's Stage Manager and full screen treat a window.
public enum WindowManagerRole: Hashable, Sendable {
  case automatic, principal, associated
}

extension View {

  /// Accepted, with no meaning here.
  nonisolated public func allowsWindowActivationEvents(_ value: Bool? = true) -> some View { self }

}

extension Scene {
  /// Accepted, with no meaning here.
  nonisolated public func windowManagerRole(_ role: WindowManagerRole) -> some Scene { self }

}
