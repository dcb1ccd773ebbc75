/// How much a window, or the app as a whole, is in use.
public enum ScenePhase: Comparable, Hashable, Sendable {
  /// Minimised, or about to close.
  case background
  /// On screen, without the keyboard.
  case inactive
  /// On screen, with the keyboard.
  case active
}

/// What a host says about one window among the app's.
package struct WindowStatus: Equatable {
  package var phase: ScenePhase
  /// The oldest window that is open acts for the app.
  package var isOldest: Bool

  package init(phase: ScenePhase = .active, isOldest: Bool = true) {
    self.phase = phase
    self.isOldest = isOldest
  }
}

extension EnvironmentValues {
  /// In a view, the phase of its window. In an app or a scene, that of the most active window.
  public var scenePhase: ScenePhase {
    get { values[ScenePhase.self, default: .active] }
    set { values[ScenePhase.self, default: .active] = newValue }
  }

  package var windowStatus: WindowStatus {
    get { values[WindowStatus.self, default: WindowStatus()] }
    set { values[WindowStatus.self, default: WindowStatus()] = newValue }
  }
}

/// Whether a window has the keyboard.
public enum ControlActiveState: Hashable, CaseIterable, Sendable {
  case key, active, inactive
}

extension EnvironmentValues {
  /// Whether the view's window has the keyboard.
  public var appearsActive: Bool { scenePhase == .active }
  /// The older form of `appearsActive`. It is never `active`, which is for the window under a floating panel.
  public var controlActiveState: ControlActiveState { appearsActive ? .key : .inactive }
}
