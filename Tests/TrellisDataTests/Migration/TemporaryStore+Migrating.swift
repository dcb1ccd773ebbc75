import Foundation
import SwiftData
import Testing

extension TemporaryStore {
  /// The contents of each file in the folder, by name.
  var files: [String: Data] {
    get throws {
      let names: [String] = try FileManager.default.contentsOfDirectory(atPath: folder.path)
      return Dictionary(
        uniqueKeysWithValues: try names.map { ($0, try Data(contentsOf: folder.appending(path: $0))) })
    }
  }

  /// The names of the copies that migrations have kept.
  var backups: [String] {
    get throws { try files.keys.filter { $0.contains(".backup-") }.sorted() }
  }

  func open(version: any VersionedSchema.Type, plan: (any SchemaMigrationPlan.Type)? = nil) throws -> ModelContext {
    try open(schema: Schema(versionedSchema: version), plan: plan)
  }

  func open(schema: Schema, plan: (any SchemaMigrationPlan.Type)? = nil) throws -> ModelContext {
    ModelContext(try ModelContainer(for: schema, migrationPlan: plan, configurations: ModelConfiguration(url: url)))
  }

  /// Expects an error of a kind that gives a reason, and that no file is changed, made or removed.
  func expectRefusal(
    _ kind: SwiftDataError = .loadIssueModelContainer, saying reason: String,
    sourceLocation: SourceLocation = #_sourceLocation, of attempt: () throws -> ModelContext
  ) throws {
    let before: [String: Data] = try files
    let error: SwiftDataError = try #require(throws: SwiftDataError.self, sourceLocation: sourceLocation) {
      _ = try attempt()
    }
    #expect(error == kind, sourceLocation: sourceLocation)
    #expect(error.description.contains(reason), sourceLocation: sourceLocation)
    #expect(error.description.contains(url.lastPathComponent), sourceLocation: sourceLocation)
    #expect(try files == before, sourceLocation: sourceLocation)
  }
}

extension ModelContext {
  /// Inserts some models, and saves.
  func store(_ models: any PersistentModel...) throws {
    for model in models { insert(model) }
    try save()
  }
}
