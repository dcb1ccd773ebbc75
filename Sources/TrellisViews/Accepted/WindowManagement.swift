import TrellisCore

// On Linux the window manager decides these, and an app is not asked.

/// How a Mac's Stage Manager and full screen treat a window.
public enum WindowManagerRole: Hashable, Sendable {
  case automatic, principal, associated
}

/// How large a window becomes when it is zoomed.
public enum WindowIdealSize: Hashable, Sendable {
  case automatic, fitToContent, maximum
}

/// Whether the toolbar hides in full screen.
public enum WindowToolbarFullScreenVisibility: Hashable, Sendable {
  case automatic, visible, onHover
}

/// Whether a material fades with its window. Here none does.
public enum MaterialActiveAppearance: Hashable, Sendable {
  case automatic, active, inactive, matchWindow
}

extension View {
  /// Accepted, with no meaning here.
  nonisolated public func windowMinimizeBehavior(_ behavior: WindowInteractionBehavior) -> some View { self }

  /// Accepted, with no meaning here.
  nonisolated public func windowFullScreenBehavior(_ behavior: WindowInteractionBehavior) -> some View { self }

  /// Accepted, with no meaning here.
  nonisolated public func windowResizeAnchor(_ anchor: UnitPoint?) -> some View { self }

  /// Accepted, with no meaning here.
  nonisolated public func windowToolbarFullScreenVisibility(_ visibility: WindowToolbarFullScreenVisibility)
    -> some View
  { self }

  /// Accepted, with no meaning here.
  nonisolated public func allowsWindowActivationEvents(_ value: Bool? = true) -> some View { self }

  /// Accepted, with no meaning here.
  nonisolated public func materialActiveAppearance(_ appearance: MaterialActiveAppearance) -> some View { self }
}

extension Scene {
  /// Accepted, with no meaning here.
  nonisolated public func windowManagerRole(_ role: WindowManagerRole) -> some Scene { self }

  /// Accepted, with no meaning here.
  nonisolated public func windowIdealSize(_ idealSize: WindowIdealSize) -> some Scene { self }

  /// Accepted, with no meaning here.
  nonisolated public func windowBackgroundDragBehavior(_ behavior: WindowInteractionBehavior) -> some Scene { self }
}
