import Foundation
import TrellisFoundation

/// How much a message matters.
public struct OSLogType: RawRepresentable, Hashable, Sendable {
  public let rawValue: UInt8

  public init(rawValue: UInt8) {
    self.rawValue = rawValue
  }

  public static let `default`: OSLogType = OSLogType(rawValue: 0)
  public static let info: OSLogType = OSLogType(rawValue: 1)
  public static let debug: OSLogType = OSLogType(rawValue: 2)
  public static let error: OSLogType = OSLogType(rawValue: 16)
  public static let fault: OSLogType = OSLogType(rawValue: 17)

  fileprivate var name: String { [.info: "info", .debug: "debug", .error: "error", .fault: "fault"][self] ?? "notice" }
}

/// Where the messages of one part of an app go.
public final class OSLog: Sendable {
  public static let `default`: OSLog = OSLog(subsystem: "", category: "")
  /// Drops every message.
  public static let disabled: OSLog = OSLog(subsystem: "", category: "")

  /// A person at a terminal sees more than a file or the journal keeps, as one at Xcode does.
  private static let isWatched: Bool = isatty(STDERR_FILENO) == 1

  private let name: String

  public init(subsystem: String, category: String) {
    name = [subsystem, category].filter { !$0.isEmpty }.joined(separator: ":")
  }

  /// Whether a message at a level would be written.
  public func isEnabled(type: OSLogType) -> Bool { self !== Self.disabled && (type != .debug || Self.isWatched) }

  func write(_ message: OSLogMessage, at level: OSLogType) {
    guard isEnabled(type: level) else { return }
    // If standard error is closed, there is nowhere left to complain.
    try? FileHandle.standardError.write(contentsOf: Data(line(for: message, at: level, isWatched: Self.isWatched).utf8))
  }

  /// Further lines are indented, so that no text can pass for a message of its own.
  func line(for message: OSLogMessage, at level: OSLogType, isWatched: Bool) -> String {
    let text: String = level.name + (name.isEmpty ? "" : " [\(name)]") + ": " + message.text(isWatched: isWatched)
    return text.map { $0 == "\n" ? "\n  " : String($0.visibleForm) }.joined() + "\n"
  }
}
