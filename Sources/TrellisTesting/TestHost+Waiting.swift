import Foundation

/// The condition given to `TestHost.wait` did not come true in time.
public struct TimeoutError: Error, CustomStringConvertible {
  public let description: String
}

extension TestHost {
  /// Runs the main-actor work that is ready and the run-loop timers that are due, and shows the result.
  public func settle() async {
    // Nothing says when the main queue is empty, so stop once enough turns in a row have changed nothing.
    let (quietTurnsNeeded, turnLimit): (Int, Int) = (32, 10_000)
    var total: UpdateStatistics = UpdateStatistics(attributesVisited: 0, bodiesRun: 0)
    var quietTurns: Int = 0
    for _ in 0..<turnLimit where quietTurns < quietTurnsNeeded {
      update()
      total = UpdateStatistics(
        attributesVisited: total.attributesVisited + lastUpdate.attributesVisited,
        bodiesRun: total.bodiesRun + lastUpdate.bodiesRun)
      quietTurns = lastUpdate.attributesVisited == 0 ? quietTurns + 1 : 0
      guard quietTurns < quietTurnsNeeded else { break }
      RunLoops.fireDueTimers()
      await withCheckedContinuation { continuation in DispatchQueue.main.async { continuation.resume() } }
    }
    lastUpdate = total
  }

  /// Lets real time pass, with tasks and timers running, until `condition` is true.
  ///
  /// Time in which other tests hold the main actor does not count towards the timeout.
  /// - Throws: `TimeoutError`, which lists the text on screen.
  public func wait(timeout: Duration = .seconds(5), until condition: () throws -> Bool) async throws {
    var waited: Duration = .zero
    update()
    while try !condition() {
      guard waited < timeout else {
        throw TimeoutError(description: "The condition was still false after \(timeout). On screen: \(texts)")
      }
      let start: ContinuousClock.Instant = .now
      try await Task.sleep(for: .milliseconds(2))
      waited += min(start.duration(to: .now), .milliseconds(50))
      RunLoops.fireDueTimers()
      update()
    }
  }
}
