import TrellisGraph

extension ViewGraph {
  /// Starts what has to wait until a change has been laid out and drawn once. Returns whether there was any.
  func finishAnimating(_ change: Change, redrawing redraw: () -> Void) -> Bool {
    guard change.mayAnimate || !change.turnovers.isEmpty else { return false }
    for scope in change.scopes + clock.constantScopes.members { scope.correctMoves(in: change) }
    let stages: [Stage] = exchange(&change.turnovers, with: []).flatMap {
      $0.makeStages(in: change, context: stageContext)
    }
    services.matches.start(in: change)
    guard !stages.isEmpty else { return true }
    // A stage is drawn in its first phase, and then animates to its second as any view would.
    redraw()
    change.openStages()
    for stage in stages { stage.start(in: change) }
    return true
  }

  /// Moves a test's clock on. It stops only at timers, and at each frame while something waits for an animation to end.
  package func advance(by seconds: Double) {
    guard let start = clock.manualTime else { return }
    var time: Double = start
    update()
    let (end, shortestStep): (Double, Double) = (time + seconds, seconds / 10_000)
    repeat {
      let frame: Double? =
        clock.isRunning && clock.hasCompletions ? start + (((time - start) * 120 + 1e-6).rounded(.down) + 1) / 120 : nil
      let next: Double = max(time + shortestStep, min(frame ?? end, clock.timers.nextExactDeadline ?? end))
      time = next < end - 1e-9 && next > time ? next : end
      clock.manualTime = time
      update(ticking: true)
    } while time < end
  }
}
