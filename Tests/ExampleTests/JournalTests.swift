import Foundation
import Testing

@testable import Notes

@MainActor
struct JournalTests {
  private let scratch: Scratch

  init() throws {
    scratch = try Scratch()
  }

  private func line(_ id: Int, _ text: String) -> String {
    #"\#n{"id":\#(id),"text":"\#(text)","created":0,"isPinned":false}"#
  }

  private func open() -> Notebook { Notebook(file: scratch.file("notes")) }
  private func texts(_ notebook: Notebook) -> [String] { notebook.shown.reversed().map(\.record.text) }

  @Test func aLineTornAnywhereLosesOnlyItself() throws {
    let last: String = line(1, "new")
    for length in 2..<last.count {
      try scratch.write(line(1, "old") + last.prefix(length), to: "notes")
      do {
        let notebook: Notebook = open()
        #expect(texts(notebook) == ["old"] && notebook.problem != nil)
        notebook.add(["next"])
        notebook.save()
      }
      #expect(texts(open()) == ["old", "next"])
    }
  }

  @Test(arguments: ["not JSON", #"{"id":"two"}"#, #"{"id":9223372036854775807,"text":"","created":0,"isPinned":true}"#])
  func aDamagedLineIsSetAsideAndReportedOnce(_ damaged: String) throws {
    try scratch.write(line(1, "one") + "\n" + damaged + line(3, "three"), to: "notes")
    #expect(open().problem?.hasPrefix("Lines that could not be read: 1. They are kept in") == true)
    #expect(try scratch.text(of: "notes.damaged") == damaged + "\n")
    let again: Notebook = open()
    #expect(texts(again) == ["one", "three"] && again.problem == nil)
  }

  @Test func aSecondCopyOfTheAppCannotWrite() throws {
    try scratch.write(line(1, "one"), to: "notes")
    do {
      let (first, second): (Notebook, Notebook) = (open(), open())
      #expect(first.isWritable && !second.isWritable && second.problem?.hasPrefix("Another copy of Notes") == true)
      #expect(try scratch.text(of: "notes") == line(1, "one"))
    }
    #expect(open().isWritable)
  }

  @Test func aFailedWriteIsReportedOnceAndTriedAgain() throws {
    do {
      let notebook: Notebook = open()
      // Even root cannot write to a folder.
      try FileManager.default.removeItem(at: scratch.file("notes"))
      try FileManager.default.createDirectory(at: scratch.file("notes"), withIntermediateDirectories: false)
      notebook.add(["one"])
      notebook.save()
      #expect(notebook.problem.take()?.hasPrefix("Your changes are not saved yet.") == true)
      notebook.add(["two"])
      notebook.save()
      #expect(notebook.problem == nil)
      try FileManager.default.removeItem(at: scratch.file("notes"))
      notebook.save()
    }
    #expect(texts(open()) == ["one", "two"])
  }

  @Test(arguments: [false, true])
  func oldVersionsAreDroppedIfTheFileCanBeRewritten(isBlocked: Bool) throws {
    let history: String = line(1, "one") + (0...1100).map { line(2, "version \($0)") }.joined()
    try scratch.write(history, to: "notes")
    if isBlocked {
      try FileManager.default.createDirectory(at: scratch.file("notes.new"), withIntermediateDirectories: false)
    }
    #expect(texts(open()) == ["one", "version 1100"])
    #expect(try scratch.text(of: "notes").split(separator: "\n").count == (isBlocked ? 1102 : 2))
    #expect(texts(open()) == ["one", "version 1100"])
  }
}
