import Foundation

/// A way of using the Notes example: one for each host.
package protocol NotesUser {
  /// Starts the app on a file, and returns when it takes keys.
  nonisolated(nonsending) func launch(file: URL) async throws
  nonisolated(nonsending) func type(_ text: String) async throws
  nonisolated(nonsending) func press(_ key: NotesScenario.Key) async throws
  /// Opens the settings, turns Show previews off, checks that this is stored, and goes back to the notes.
  nonisolated(nonsending) func hidePreviews() async throws
  /// Waits for some text to be on show, on a host whose text can be read.
  nonisolated(nonsending) func see(_ text: String) async throws
  nonisolated(nonsending) func wait(until condition: @Sendable () -> Bool) async throws
  nonisolated(nonsending) func waitForEnd() async throws
}

/// Two sittings with Notes, by keyboard, and what they leave on disk.
package enum NotesScenario {
  package enum Key: Sendable {
    case control(Character)
    case tab, backTab, enter, escape, down
  }

  package struct Saved: Decodable, Equatable, Sendable {
    let id: Int
    let text: String
    var isPinned: Bool = false
    var isDeleted: Bool? = nil
  }

  package static let outcome: [Saved] = [
    Saved(id: 1, text: "Milk\nfrom the market on Friday", isPinned: true), Saved(id: 3, text: "Call Ada"),
  ]

  /// Plays the scenario in a folder of its own, and returns the notes that are saved at the end.
  nonisolated(nonsending) package static func play(as user: some NotesUser) async throws
    -> [Saved]
  {
    let folder: URL = .temporaryDirectory.appending(path: "trellis-notes-\(UUID())")
    defer { try? FileManager.default.removeItem(at: folder) }
    let file: URL = folder.appending(path: "notes.jsonl")
    nonisolated(nonsending) func press(_ keys: Key...) async throws {
      for key: Key in keys { try await user.press(key) }
    }

    try await user.launch(file: file)
    for text: String in ["Milk\nfrom the market", "Old plan", "Call"] {
      try await press(.control("n"))
      try await user.type(text)
    }
    try await user.wait { saved(in: file).map(\.text) == ["Milk\nfrom the market", "Old plan", "Call"] }

    // Only the search can make the oldest note the first, and so the one that is pinned.
    try await press(.control("f"))
    try await user.type("MARKET")
    try await press(.tab, .down, .control("t"))
    try await user.see("Has a date")
    try await press(.tab, .tab, .tab, .enter, .backTab, .enter)
    try await user.wait { saved(in: file).map(\.isPinned) == [true, false, false] }

    // The first request to delete is cancelled.
    try await press(.control("d"))
    try await user.see("Delete this note?")
    try await press(.escape, .control("f"), .control("a"))
    try await user.type("plan")
    try await press(.tab, .down, .control("d"), .enter)
    try await user.wait { saved(in: file).map(\.id) == [1, 3] }
    try await user.hidePreviews()

    // Quitting saves what the timer has not.
    try await press(.control("f"), .control("a"))
    try await user.type("call")
    try await press(.tab, .down, .control("e"))
    try await user.type(" Ada")
    try await press(.control("q"))
    try await user.waitForEnd()

    // The pinned note comes first.
    try await user.launch(file: file)
    try await user.see("Call Ada")
    try await press(.down, .control("e"))
    try await user.type(" on Friday")
    try await press(.control("q"))
    try await user.waitForEnd()
    return saved(in: file)
  }

  private static func saved(in file: URL) -> [Saved] {
    let lines: [Data] = ((try? Data(contentsOf: file)) ?? Data()).split(separator: 0x0A)
    let versions: [Saved] = lines.compactMap { try? JSONDecoder().decode(Saved.self, from: $0) }
    return Dictionary(versions.map { ($0.id, $0) }) { $1 }.values.filter { $0.isDeleted != true }
      .sorted { $0.id < $1.id }
  }

  /// Whether the settings file under a configuration folder has the previews turned off.
  package static func hidesPreviews(in configuration: URL) -> Bool {
    let data: Data = (try? Data(contentsOf: configuration.appending(path: "Notes.plist"))) ?? Data()
    return (try? PropertyListDecoder().decode([String: Bool].self, from: data)) == ["showsPreviews": false]
  }
}
