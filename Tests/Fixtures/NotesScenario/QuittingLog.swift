import Foundation

/// The file in which `QuittingFixture` notes what happens to it, in a folder that also takes its settings.
public final class QuittingLog {
  /// The steps of quitting, in order.
  public static let steps: [String] = [
    "resigning", "app inactive", "view inactive", "app background", "view background", "terminating", "gone",
  ]

  /// What the habit `saves` saves after one edit, in order of name.
  public static let saves: [String] = [
    "after a child process", "after a write", "after sleeping", "by a debounced block", "by a debounced publisher",
    "by a debounced task", "by a timer", "by the wall clock", "in a task", "in an operation", "on a global queue",
    "on a serial queue", "on a thread", "on an actor", "on disappearing",
  ]

  public let folder: URL = .temporaryDirectory.appending(path: "trellis-quitting-\(UUID())")

  public init() throws {
    try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
  }

  deinit {
    try? FileManager.default.removeItem(at: folder)
  }

  public var path: String { folder.path + "/log" }

  public var lines: [String] {
    ((try? String(contentsOfFile: path, encoding: .utf8)) ?? "").split(separator: "\n").map(String.init)
  }

  public var lastSteps: [String] { lines.filter(Self.steps.contains).suffix(Self.steps.count) }
  public var saves: [String] { lines.filter { $0.hasPrefix("saved ") }.map { String($0.dropFirst(6)) }.sorted() }

  public var hasSavedSetting: Bool {
    let file: String = folder.path + "/QuittingFixture.plist"
    return (try? String(contentsOfFile: file, encoding: .utf8))?.contains("<string>kept</string>") == true
  }
}
