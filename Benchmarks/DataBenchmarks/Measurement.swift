import Foundation
import SwiftData

/// How long a workload took, and a number that shows that it did its work.
struct Measurement {
  let seconds: Double
  let check: Int

  /// Only `work` is timed.
  init<Result>(_ work: () throws -> Result, check: (Result) throws -> Int) rethrows {
    let start: ContinuousClock.Instant = .now
    let result: Result = try work()
    seconds = start.duration(to: .now) / .seconds(1)
    self.check = try check(result)
  }

  /// The middle one of many, for work that is too short to time once.
  static func median(of measure: () throws -> Measurement) rethrows -> Measurement {
    try (0..<101).map { _ in try measure() }.sorted { $0.seconds < $1.seconds }[50]
  }
}

extension ModelContainer {
  convenience init(for type: any PersistentModel.Type, at url: URL) throws {
    try self.init(for: type, configurations: ModelConfiguration(url: url))
  }
}
