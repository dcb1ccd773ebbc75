extension ViewGraph {
  package func enter(_ phase: ScenePhase, appPhase: ScenePhase) {
    var values: EnvironmentValues = environment
    values.windowStatus.phase = phase
    values.scenePhase = appPhase
    environment = values
    update()
  }

  package func applyWrites() -> Bool {
    guard !services.writes.isEmpty else { return false }
    update()
    return true
  }

  package func stopClock() {
    services.clock.timers.stop()
  }
}

extension ScenePhase {
  /// The phases that something in this one goes through before it closes.
  ///
  /// Apps save when the phase changes to inactive. What is inactive already can still have changed, by the mouse or by
  /// a task, so it becomes active first.
  package var wayOut: [ScenePhase] { [self == .inactive ? .active : self, .inactive, .background] }
}
