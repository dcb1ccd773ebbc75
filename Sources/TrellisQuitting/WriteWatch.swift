import Foundation

/// Tells when the process last wrote something, which a loop that is saving does, and one that only ticks does not.
struct WriteWatch {
  /// Threads wake one another by writing this many bytes.
  private static let wakeUpSize: Int = 8

  private var count: Int = Self.bytesBeyondWakeUps
  private var lastWrite: Instant = .now

  mutating func timeOfLastWrite() -> Instant {
    let now: Int = Self.bytesBeyondWakeUps
    if exchange(&count, with: now) != now { lastWrite = .now }
    return lastWrite
  }

  private static var bytesBeyondWakeUps: Int {
    let report: Data = (try? FileHandle(forReadingAtPath: "/proc/self/io")?.readToEnd()) ?? Data()
    let words: [Substring] = String(decoding: report, as: UTF8.self).split(whereSeparator: \.isWhitespace)
    func number(after label: Substring) -> Int { words.drop { $0 != label }.dropFirst().first.flatMap { Int($0) } ?? 0 }
    return number(after: "wchar:") - number(after: "syscw:") * wakeUpSize
  }
}
