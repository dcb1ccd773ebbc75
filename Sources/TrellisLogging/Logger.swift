@_exported import Foundation

/// Writes messages to standard error, with what is private taken out.
public struct Logger: Sendable {
  let destination: OSLog

  /// Creates a logger with no subsystem.
  public init() {
    destination = .default
  }

  /// Creates a logger for one part of an app.
  public init(subsystem: String, category: String) {
    destination = OSLog(subsystem: subsystem, category: category)
  }

  /// Creates a logger that writes to a log.
  public init(_ logObj: OSLog) {
    destination = logObj
  }

  /// Drops every message.
  public static var disabled: Logger { Logger(OSLog.disabled) }

  /// Whether a message at a level would be written.
  public func isEnabled(type: OSLogType) -> Bool { destination.isEnabled(type: type) }

  /// Writes a message at a level.
  public func log(level: OSLogType, _ message: OSLogMessage) { destination.write(message, at: level) }

  public func log(_ message: OSLogMessage) { log(level: .default, message) }
  public func trace(_ message: OSLogMessage) { log(level: .debug, message) }
  public func debug(_ message: OSLogMessage) { log(level: .debug, message) }
  public func info(_ message: OSLogMessage) { log(level: .info, message) }
  public func notice(_ message: OSLogMessage) { log(level: .default, message) }
  public func warning(_ message: OSLogMessage) { log(level: .error, message) }
  public func error(_ message: OSLogMessage) { log(level: .error, message) }
  public func critical(_ message: OSLogMessage) { log(level: .fault, message) }
  public func fault(_ message: OSLogMessage) { log(level: .fault, message) }
}
