import SwiftData

extension People {
  struct Mistake: Error {}

  /// Makes a person of each draft, and then fills in the initials. Neither closure saves.
  static func fillingInitials(from first: any VersionedSchema.Type, to second: any VersionedSchema.Type)
    -> MigrationStage
  {
    .custom(
      fromVersion: first, toVersion: second,
      willMigrate: { context in
        for draft in try context.all(V1.Draft.self) { context.insert(V1.Person(draft.text)) }
      },
      didMigrate: { context in
        for person in try context.all(V2.Person.self) { person.initial += person.name.prefix(1) }
      })
  }

  static func countingAVisit(from first: any VersionedSchema.Type) -> MigrationStage {
    .custom(fromVersion: first, toVersion: V3.self, willMigrate: nil) { context in
      for person in try context.all(V2.Person.self) { person.visits += 1 }
      try context.save()
    }
  }

  static var removingDuplicates: MigrationStage {
    .custom(
      fromVersion: V3.self, toVersion: V4.self,
      willMigrate: { context in
        var seen: Set<String> = []
        for person in try context.all(V2.Person.self) where !seen.insert(person.name).inserted {
          context.delete(person)
        }
        try context.save()
      }, didMigrate: nil)
  }

  enum Plan: SchemaMigrationPlan {
    static var schemas: [any VersionedSchema.Type] { [V1.self, V2.self, V3.self, V4.self] }
    static var stages: [MigrationStage] {
      [fillingInitials(from: V1.self, to: V2.self), countingAVisit(from: V2.self), removingDuplicates]
    }
  }

  enum ShortPlan: SchemaMigrationPlan {
    static var schemas: [any VersionedSchema.Type] { [V1.self, V2.self] }
    static var stages: [MigrationStage] { [fillingInitials(from: V1.self, to: V2.self)] }
  }

  enum EarlyPlan: SchemaMigrationPlan {
    static var schemas: [any VersionedSchema.Type] { [Alpha.self, Beta.self] }
    static var stages: [MigrationStage] { [fillingInitials(from: Alpha.self, to: Beta.self)] }
  }

  enum PetPlan: SchemaMigrationPlan {
    static var schemas: [any VersionedSchema.Type] { [FirstWithPets.self, SecondWithPets.self] }
    static var stages: [MigrationStage] { [fillingInitials(from: FirstWithPets.self, to: SecondWithPets.self)] }
  }

  enum DataPlan: SchemaMigrationPlan {
    static var schemas: [any VersionedSchema.Type] { [FirstOfOneClass.self, V3.self] }
    static var stages: [MigrationStage] { [countingAVisit(from: FirstOfOneClass.self)] }
  }

  enum EditedPlan: SchemaMigrationPlan {
    static var schemas: [any VersionedSchema.Type] { [FirstOfOneClass.self, Edited.self] }
    static var stages: [MigrationStage] {
      [.custom(fromVersion: FirstOfOneClass.self, toVersion: Edited.self, willMigrate: nil) { _ in throw Mistake() }]
    }
  }

  enum SkippingPlan: SchemaMigrationPlan {
    static var schemas: [any VersionedSchema.Type] { [V1.self, V2.self, V3.self] }
    static var stages: [MigrationStage] {
      [.lightweight(fromVersion: V1.self, toVersion: V3.self), countingAVisit(from: V2.self)]
    }
  }

  enum FailingPlan: SchemaMigrationPlan {
    static var schemas: [any VersionedSchema.Type] { [V1.self, V2.self, V3.self] }
    static var stages: [MigrationStage] {
      [
        fillingInitials(from: V1.self, to: V2.self),
        .custom(fromVersion: V2.self, toVersion: V3.self, willMigrate: nil) { context in
          try context.store(V2.Person("Eve"))
          throw Mistake()
        },
      ]
    }
  }

  enum RollbackPlan: SchemaMigrationPlan {
    static var schemas: [any VersionedSchema.Type] { [V2.self, V1.self] }
    static var stages: [MigrationStage] {
      [.custom(fromVersion: V2.self, toVersion: V1.self, willMigrate: nil) { $0.insert(V1.Draft("Back")) }]
    }
  }
}
