import Foundation
import SwiftData

/// A place for a store, which is deleted with this object.
final class TemporaryStore {
  let folder: URL = FileManager.default.temporaryDirectory.appending(path: "store-\(UUID())")

  init() throws {
    try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
  }

  deinit {
    try? FileManager.default.removeItem(at: folder)
  }

  var url: URL { folder.appending(path: "test.store") }

  /// Opens it as a new run of an app would, with a container of its own.
  func open(_ types: any PersistentModel.Type...) throws -> ModelContext {
    ModelContext(try ModelContainer(for: Schema(types), configurations: ModelConfiguration(url: url)))
  }
}

extension ModelContainer {
  static func inMemory(_ types: any PersistentModel.Type...) throws -> ModelContainer {
    try ModelContainer(for: Schema(types), configurations: ModelConfiguration(isStoredInMemoryOnly: true))
  }
}

extension ModelContext {
  func all<Model: PersistentModel>(_ type: Model.Type) throws -> [Model] { try fetch(FetchDescriptor<Model>()) }

  /// Another context of the same container, which knows only what has been saved.
  var fresh: ModelContext { ModelContext(container) }
}

/// The same numbers for the same seed, on every machine.
struct SeededGenerator: RandomNumberGenerator {
  var state: UInt64

  mutating func next() -> UInt64 {
    state &+= 0x9E37_79B9_7F4A_7C15
    var mixed: UInt64 = (state ^ (state >> 30)) &* 0xBF58_476D_1CE4_E5B9
    mixed = (mixed ^ (mixed >> 27)) &* 0x94D0_49BB_1331_11EB
    return mixed ^ (mixed >> 31)
  }

  mutating func number(below limit: Int) -> Int { Int(next() % UInt64(limit)) }

  mutating func pick<Element>(_ elements: [Element]) -> Element? {
    elements.isEmpty ? nil : elements[number(below: elements.count)]
  }
}
