import Foundation
import TrellisCore
import TrellisGraph

/// The diagnostics about settings. They belong to the process and not to a host, so they go to standard error.
enum Problems {
  /// Each is reported once.
  static let seen: Locked<Set<Diagnostic>> = Locked([])

  static func report(_ diagnostic: Diagnostic) {
    guard seen.withValue({ $0.insert(diagnostic).inserted }) else { return }
    try? FileHandle.standardError.write(contentsOf: Data("Trellis: \(diagnostic)\n".utf8))
  }

  static func report(_ summary: String, hint: String) {
    report(Diagnostic(summary: summary, hint: hint))
  }
}
