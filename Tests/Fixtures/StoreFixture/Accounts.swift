import SwiftData

/// Two versions of a schema, with a plan for each direction, so that one store can be migrated again and again.
///
/// Each part of a stage leaves a mark of its own, so a store with only some of them can be told from a whole one.
enum Accounts {
  enum Old: VersionedSchema {
    static var versionIdentifier: Schema.Version { Schema.Version(1, 0, 0) }
    static var models: [any PersistentModel.Type] { [Ledger.self] }

    @Model final class Ledger {
      @Attribute(.unique) var name: String
      var last: Int = 0
      var stagesBegun: Int = 0
      var stagesEnded: Int = 0
      @Relationship(deleteRule: .cascade) var entries: [Entry] = []

      init(_ name: String) { self.name = name }
    }

    @Model final class Entry {
      @Attribute(originalName: "cents") var amount: Int
      var text: String
      var ledger: Ledger?

      init(_ amount: Int, text: String) {
        self.amount = amount
        self.text = text
      }
    }
  }

  enum New: VersionedSchema {
    static var versionIdentifier: Schema.Version { Schema.Version(2, 0, 0) }
    static var models: [any PersistentModel.Type] { [Ledger.self] }

    @Model final class Ledger {
      @Attribute(.unique) var name: String
      var last: Int = 0
      var stagesBegun: Int = 0
      var stagesEnded: Int = 0
      @Relationship(deleteRule: .cascade) var entries: [Entry] = []

      init(_ name: String) { self.name = name }
    }

    @Model final class Entry {
      @Attribute(originalName: "amount") var cents: Int
      var text: String
      var ledger: Ledger?

      init(_ cents: Int, text: String) {
        self.cents = cents
        self.text = text
      }
    }
  }

  enum Forward: SchemaMigrationPlan {
    static var schemas: [any VersionedSchema.Type] { [Old.self, New.self] }
    static var stages: [MigrationStage] {
      let stage: MigrationStage = .custom(fromVersion: Old.self, toVersion: New.self) { context in
        Progress.note("migrating")
        for ledger in try context.fetch(FetchDescriptor<Old.Ledger>()) { ledger.stagesBegun += 1 }
        for entry in try context.fetch(FetchDescriptor<Old.Entry>()) { entry.amount *= 100 }
        try context.save()
      } didMigrate: { context in
        for ledger in try context.fetch(FetchDescriptor<New.Ledger>()) { ledger.stagesEnded += 1 }
        try context.save()
        Progress.note("committing")
      }
      return [stage]
    }
  }

  enum Backward: SchemaMigrationPlan {
    static var schemas: [any VersionedSchema.Type] { [New.self, Old.self] }
    static var stages: [MigrationStage] {
      let stage: MigrationStage = .custom(fromVersion: New.self, toVersion: Old.self) { context in
        Progress.note("migrating")
        for ledger in try context.fetch(FetchDescriptor<New.Ledger>()) { ledger.stagesBegun += 1 }
        for entry in try context.fetch(FetchDescriptor<New.Entry>()) { entry.cents /= 100 }
        try context.save()
      } didMigrate: { context in
        for ledger in try context.fetch(FetchDescriptor<Old.Ledger>()) { ledger.stagesEnded += 1 }
        try context.save()
        Progress.note("committing")
      }
      return [stage]
    }
  }

  /// How many entries a writer keeps.
  static let window: Int = 12

  /// Long enough that a save writes several pages.
  static func text(for number: Int) -> String { String(repeating: "\(number % 10)", count: 3000) }

  static func open(_ configuration: ModelConfiguration, isNew: Bool = false) throws -> ModelContainer {
    try ModelContainer(
      for: Schema(versionedSchema: isNew ? New.self : Old.self), migrationPlan: isNew ? Forward.self : Backward.self,
      configurations: configuration)
  }
}
