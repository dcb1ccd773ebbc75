import Foundation
import TrellisFoundation

/// How much a message matters.
public struct OSLogType: RawRepresentable, Hashable, Sendable {
  public let rawValue: UInt8

  public init(rawValue: UInt8) {
    self.rawValue = rawValue
  }

  public init(_ rawValue: UInt8) {
    self.rawValue = rawValue
  }

  public static let `default`: OSLogType = OSLogType(rawValue: 0)
  public static let info: OSLogType = OSLogType(rawValue: 1)
  public static let debug: OSLogType = OSLogType(rawValue: 2)
  public static let error: OSLogType = OSLogType(rawValue: 16)
  public static let fault: OSLogType = OSLogType(rawValue: 17)

  /// The journal's number for it.
  fileprivate var priority: Int { [.info: 6, .debug: 7, .error: 3, .fault: 2][self] ?? 5 }
  fileprivate var name: String { [.info: "info", .debug: "debug", .error: "error", .fault: "fault"][self] ?? "notice" }
}

/// Whether standard error was a terminal at launch. It is written once, before there are other threads.
nonisolated(unsafe) private(set) var startedInTerminal: Bool? = nil

/// Runs before `main`, and so before the terminal host can redirect standard error.
@used @section(".init_array")
private let noteLaunch: @convention(c) () -> Void = { startedInTerminal = isatty(STDERR_FILENO) == 1 }

/// Where the messages of one part of an app go.
public final class OSLog: Sendable {
  /// A category that Apple's tools know.
  public struct Category: Sendable {
    public let rawValue: String

    public static let pointsOfInterest: Category = Category(rawValue: "PointsOfInterest")
    public static let dynamicTracing: Category = Category(rawValue: "DynamicTracing")
    public static let dynamicStackTracing: Category = Category(rawValue: "DynamicStackTracing")
  }

  public static let `default`: OSLog = OSLog(subsystem: "", category: "")
  /// Drops every message.
  public static let disabled: OSLog = OSLog(subsystem: "", category: "")

  /// A person at a terminal sees more than a file or the journal keeps, as one at Xcode does.
  private static var isWatched: Bool { startedInTerminal == true && leadsToTerminal(STDERR_FILENO) }
  private static let isJournal: Bool = isJournal(STDERR_FILENO, ProcessInfo.processInfo.environment["JOURNAL_STREAM"])

  private let name: String

  public init(subsystem: String, category: String) {
    name = [subsystem, category].filter { !$0.isEmpty }.joined(separator: ":")
  }

  public convenience init(subsystem: String, category: Category) {
    self.init(subsystem: subsystem, category: category.rawValue)
  }

  /// Whether signposts would be written. They are debug messages.
  public var signpostsEnabled: Bool { isEnabled(type: .debug) }

  /// Whether a message at a level would be written.
  public func isEnabled(type: OSLogType) -> Bool { self !== Self.disabled && (type != .debug || Self.isWatched) }

  func write(_ message: OSLogMessage, at level: OSLogType) {
    guard isEnabled(type: level) else { return }
    let text: String = line(for: message, at: level, isWatched: Self.isWatched, isJournal: Self.isJournal)
    // If standard error is closed, there is nowhere left to complain.
    try? FileHandle.standardError.write(contentsOf: Data(text.utf8))
  }

  /// Further lines are indented, so that no text can pass for a message of its own.
  func line(for message: OSLogMessage, at level: OSLogType, isWatched: Bool, isJournal: Bool = false) -> String {
    // The journal makes an entry of each line, and takes its priority from the start of it.
    let start: String = isJournal ? "<\(level.priority)>" : ""
    let text: String = level.name + (name.isEmpty ? "" : " [\(name)]") + ": " + message.text(isWatched: isWatched)
    return start + text.map { $0 == "\n" ? "\n\(start)  " : String($0.visibleForm) }.joined() + "\n"
  }

  /// The terminal host holds output in a file with no name, and shows it at the end. An app's own log has a name.
  static func leadsToTerminal(_ descriptor: Int32) -> Bool {
    var status: stat = stat()
    return isatty(descriptor) == 1 || fstat(descriptor, &status) == 0 && status.st_nlink == 0
  }

  /// A child inherits the variable even when its output goes elsewhere, so the device and inode must match.
  static func isJournal(_ descriptor: Int32, _ journalStream: String?) -> Bool {
    var status: stat = stat()
    return fstat(descriptor, &status) == 0 && journalStream == "\(status.st_dev):\(status.st_ino)"
  }
}
