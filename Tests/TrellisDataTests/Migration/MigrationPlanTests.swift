import Foundation
import SwiftData
import Testing

struct MigrationPlanTests {
  private typealias V1 = People.V1
  private typealias V2 = People.V2
  private typealias V4 = People.V4

  private let store: TemporaryStore

  /// A store from before the app had versions.
  init() throws {
    store = try TemporaryStore()
    try store.open(V1.Person.self, V1.Draft.self).store(V1.Person("Ada"), V1.Person("Ada"), V1.Draft("Bo"))
  }

  private func people(in context: ModelContext) throws -> [String] {
    try context.all(V2.Person.self).map { "\($0.name) \($0.initial) \($0.visits)" }
  }

  @Test(arguments: [false, true]) func everyStageRunsOnce(skipsReleases: Bool) throws {
    if !skipsReleases {
      #expect(try people(in: store.open(version: V2.self, plan: People.Plan.self)) == ["Ada A 0", "Ada A 0", "Bo B 0"])
      _ = try store.open(version: People.V3.self, plan: People.Plan.self)
      #expect(try people(in: store.open(version: People.V3.self, plan: People.Plan.self)).last == "Bo B 1")
    }
    _ = try store.open(version: V4.self, plan: People.Plan.self)
    let people: [V4.Person] = try store.open(version: V4.self, plan: People.Plan.self).all(V4.Person.self)
    #expect(people.map { "\($0.fullName) \($0.initial) \($0.visits)" } == ["Ada A 1", "Bo B 1"])
    #expect(try store.backups.count == (skipsReleases ? 1 : 3))
  }

  @Test func aNewStoreRunsNoStage() throws {
    let new: TemporaryStore = try TemporaryStore()
    try new.open(version: People.V3.self, plan: People.FailingPlan.self).store(V2.Person("Cy"))
    #expect(try people(in: new.open(version: People.V3.self, plan: People.FailingPlan.self)) == ["Cy  0"])
    #expect(try new.backups == [])
  }

  @Test func aStageCanPassOverAVersion() throws {
    #expect(
      try people(in: store.open(version: People.V3.self, plan: People.SkippingPlan.self)) == ["Ada  0", "Ada  0"])
  }

  @Test func aStageThatThrowsTakesBackThoseBeforeIt() throws {
    let before: [String: Data] = try store.files
    #expect(throws: People.Mistake.self) { _ = try store.open(version: People.V3.self, plan: People.FailingPlan.self) }
    #expect(try store.files == before)
  }

  @Test func aListOfClassesMeansTheirLastVersion() throws {
    for _ in 1...2 {
      let container: ModelContainer = try ModelContainer(
        for: V2.Person.self, migrationPlan: People.Plan.self, configurations: ModelConfiguration(url: store.url))
      #expect(try people(in: ModelContext(container)) == ["Ada A 1", "Ada A 1", "Bo B 1"])
    }
  }

  @Test func aStageThatChangesOnlyDataRunsForAListOfClasses() throws {
    let new: TemporaryStore = try TemporaryStore()
    try new.open(version: People.FirstOfOneClass.self, plan: People.DataPlan.self).store(V2.Person("Cy"))
    for _ in 1...2 {
      #expect(try people(in: new.open(schema: Schema([V2.Person.self]), plan: People.DataPlan.self)) == ["Cy  1"])
    }
  }

  @Test func aClassOutsideThePlanDoesNotStopItsStages() throws {
    for _ in 1...2 {
      let schema: Schema = Schema([V2.Person.self, People.Pet.self])
      #expect(try people(in: store.open(schema: schema, plan: People.ShortPlan.self)).last == "Bo B 0")
    }
    #expect(try store.backups.count == 1)
  }

  @Test func aPlanWithLowNumbersAdoptsAStoreWithNone() throws {
    #expect(try people(in: store.open(version: People.Beta.self, plan: People.EarlyPlan.self)).last == "Bo B 0")
  }

  @Test func aVersionThatWasEditedDoesNotRunItsStageAgain() throws {
    _ = try store.open(version: V2.self, plan: People.ShortPlan.self)
    let context: ModelContext = try store.open(version: People.Edited.self, plan: People.EditedPlan.self)
    #expect(try context.all(People.Edited.Person.self).map(\.initial) == ["A", "A", "B"])
  }

  @Test func aStoreThatMatchesNoVersionIsRefused() throws {
    _ = try store.open(version: People.Edited.self)
    try store.expectRefusal(.unknownSchema, saying: "match no schema of the migration plan") {
      try store.open(version: V4.self, plan: People.Plan.self)
    }
  }

  @Test func anOlderAppIsRefused() throws {
    _ = try store.open(version: V4.self, plan: People.Plan.self)
    for plan: (any SchemaMigrationPlan.Type)? in [nil, People.ShortPlan.self, People.Plan.self] {
      try store.expectRefusal(.backwardMigration, saying: "version 4.0.0 of the schema") {
        try store.open(version: V2.self, plan: plan)
      }
    }
  }

  @Test func aPlanCanLeadBack() throws {
    _ = try store.open(version: V2.self, plan: People.ShortPlan.self)
    for _ in 1...2 {
      let context: ModelContext = try store.open(version: V1.self, plan: People.RollbackPlan.self)
      #expect(try context.all(V1.Person.self).map(\.name) == ["Ada", "Ada", "Bo"])
      // The plan had dropped the table with the first draft.
      #expect(try context.all(V1.Draft.self).map(\.text) == ["Back"])
    }
    #expect(try people(in: store.open(version: V2.self, plan: People.ShortPlan.self)).last == "Back B 0")
  }

  @Test func withNoPlanARemovedClassKeepsItsModels() throws {
    _ = try store.open(V2.Person.self)
    #expect(try store.open(V1.Draft.self).all(V1.Draft.self).map(\.text) == ["Bo"])
  }

  @Test func aPlanMigratesEachOfSeveralStores() throws {
    func open(_ version: any VersionedSchema.Type) throws -> ModelContext {
      let pets: ModelConfiguration = ModelConfiguration(
        schema: Schema([People.Pet.self]), url: store.folder.appending(path: "pets.store"))
      return ModelContext(
        try ModelContainer(
          for: Schema(versionedSchema: version), migrationPlan: People.PetPlan.self,
          configurations: ModelConfiguration(url: store.url), pets))
    }
    try open(People.FirstWithPets.self).store(People.Pet("Rex"))
    let context: ModelContext = try open(People.SecondWithPets.self)
    #expect(try people(in: context) == ["Ada A 0", "Ada A 0", "Bo B 0"])
    #expect(try context.all(People.Pet.self).map(\.name) == ["Rex"])
  }
}
