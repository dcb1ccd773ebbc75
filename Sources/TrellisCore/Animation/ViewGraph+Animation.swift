import TrellisGraph

extension ViewGraph {
  /// Starts what has to wait until a change has been laid out and drawn once. Returns whether there was any.
  func finishAnimating(_ change: Change, redrawing redraw: () -> Void) -> Bool {
    guard change.mayAnimate || !change.turnovers.isEmpty else { return false }
    for scope in change.scopes + services.clock.constantScopes.members { scope.correctMoves(in: change) }
    services.matches.start(in: change)
    let stages: [Stage] = exchange(&change.turnovers, with: []).flatMap {
      $0.makeStages(in: change, context: stageContext)
    }
    guard !stages.isEmpty else { return true }
    // A stage is drawn in its first phase, and then animates to its second as any view would.
    redraw()
    change.openStages()
    for stage in stages { stage.start(in: change) }
    return true
  }

  /// Moves a test's clock on. It stops at each frame only while something waits for an animation to end.
  package func advance(by seconds: Double) {
    let clock: AnimationClock = services.clock
    guard let start = clock.manualTime else { return }
    update()
    let step: Double = max(1.0 / 120, seconds / 10_000)
    var steps: Double = 1
    while clock.isRunning, clock.hasCompletions, steps * step < seconds - 1e-9 {
      clock.manualTime = start + steps * step
      update(ticking: true)
      steps += 1
    }
    clock.manualTime = start + seconds
    update(ticking: true)
  }
}
