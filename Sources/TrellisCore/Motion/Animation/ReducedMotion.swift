extension EnvironmentValues {
  private enum ReduceMotionKey {}
  private enum ControlMotionKey {}

  /// Whether the user has asked the system for less motion. Built-in controls then do not animate.
  public package(set) var accessibilityReduceMotion: Bool {
    get { values[ReduceMotionKey.self, default: false] }
    set { values[ReduceMotionKey.self, default: false] = newValue }
  }

  /// Whether the host wants built-in controls to move by themselves. A test's does not, unless it says so.
  package var allowsControlMotion: Bool {
    get { values[ControlMotionKey.self, default: false] }
    set { values[ControlMotionKey.self, default: false] = newValue }
  }
}
