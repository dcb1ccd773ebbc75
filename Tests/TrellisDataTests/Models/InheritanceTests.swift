import Foundation
import SwiftData
import Testing

@testable import TrellisData

@Suite struct InheritanceTests {
  @Model
  class Trip {
    @Attribute(.unique) var name: String
    var days: Int = 1
    var traveller: Traveller?

    init(_ name: String) {
      self.name = name
    }
  }

  @Model
  class WorkTrip: Trip {
    var budget: Int
    var client: Traveller?

    init(_ name: String, budget: Int, client: Traveller? = nil) {
      self.budget = budget
      self.client = client
      super.init(name)
    }
  }

  @Model
  final class Conference: WorkTrip {
    var topic: String = "Swift"

    init(_ name: String) {
      super.init(name, budget: 900)
    }
  }

  @Model
  final class Holiday: Trip {
    var budget: Int = 50

    override init(_ name: String) {
      super.init(name)
    }
  }

  @Model
  final class Traveller {
    @Relationship(inverse: \Trip.traveller) var trips: [Trip] = []

    init() {}
  }

  let context: ModelContext

  init() throws {
    let writer: ModelContext = ModelContext(try .inMemory(Conference.self, Holiday.self))
    let traveller: Traveller = Traveller()
    traveller.trips = [Trip("a"), WorkTrip("b", budget: 300, client: Traveller()), Conference("c"), Holiday("d")]
    writer.insert(traveller)
    try writer.save()
    context = writer.fresh
  }

  private func names<Model: Trip>(_ predicate: Predicate<Model>, sortBy: [SortDescriptor<Model>] = []) throws -> String
  {
    let descriptor: FetchDescriptor<Model> = FetchDescriptor(predicate: predicate, sortBy: sortBy)
    #expect(try context.plan(for: descriptor).isExact)
    return try context.fetch(descriptor).map(\.name).joined()
  }

  @Test func eachModelComesBackAsItsOwnClass() throws {
    let trips: [Trip] = try context.all(Trip.self)
    #expect(trips.map { "\(type(of: $0))" } == ["Trip", "WorkTrip", "Conference", "Holiday"])
    #expect((trips[1] as? WorkTrip)?.client != nil)
    #expect((trips[2] as? Conference)?.topic == "Swift")
    #expect((trips[2] as? Conference)?.budget == 900)
    #expect((trips[3] as? Holiday)?.budget == 50)
    #expect(trips[0].traveller?.trips == trips)
    #expect(try context.fetchIdentifiers(FetchDescriptor<Trip>()) == trips.map(\.persistentModelID))
  }

  @Test func aSubclassIsFetchedByWhatItInherits() throws {
    #expect(try names(#Predicate<WorkTrip> { $0.days == 1 }, sortBy: [SortDescriptor(\.name, order: .reverse)]) == "cb")
    #expect(try names(#Predicate<Conference> { $0.name == "c" && $0.budget > 1 }) == "c")
  }

  @Test func aPredicateCanAskForAClass() throws {
    #expect(try names(#Predicate<Trip> { $0 is WorkTrip }) == "bc")
    #expect(try names(#Predicate<Trip> { (($0 as? WorkTrip)?.budget ?? 0) < 400 }) == "abd")
  }

  @Test func deletingAClassCanSpareItsSubclasses() throws {
    try context.delete(model: WorkTrip.self, includeSubclasses: false)
    try context.save()
    #expect(try context.fresh.all(Trip.self).map(\.name) == ["a", "c", "d"])
  }

  @Test func aModelOfAnotherClassCannotTakeAUniqueValue() {
    context.insert(Holiday("b"))
    #expect(throws: SwiftDataError.modelValidationFailure) { try context.save() }
  }
}
