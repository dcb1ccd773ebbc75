import TrellisFoundation
import TrellisGraph

/// Tells the user why there is no sound or picture, since few apps show a player's errors.
enum Notices {
  private static let told: Locked<Set<String>> = Locked([])

  /// Each is written once.
  static func tell(_ summary: String, hint: String) {
    if told.withValue({ $0.insert(summary + hint).inserted }) {
      Diagnostic(summary: summary, hint: hint).writeToStandardError()
    }
  }

  static func tell(_ error: AVError) { tell("Some sound or video cannot be played.", hint: error.description) }
}
