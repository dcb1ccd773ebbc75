import SwiftData
import Testing

struct SubclassMigrationTests {
  private let store: TemporaryStore

  /// A store that had no subclass, and has been given one.
  init() throws {
    store = try TemporaryStore()
    try store.open(Trips.Alone.Trip.self).store(Trips.Alone.Trip("walk"))
    let context: ModelContext = try store.open(Trips.Extended.Flight.self)
    let flight: Trips.Extended.Flight = Trips.Extended.Flight("hop", seat: 7)
    flight.next = try context.all(Trips.Extended.Trip.self).first
    try context.store(flight)
  }

  @Test func oldModelsStayInTheirClass() throws {
    let trips: [Trips.Extended.Trip] = try store.open(Trips.Extended.Flight.self).all(Trips.Extended.Trip.self)
    #expect(trips.map(\.name) == ["walk", "hop"])
    #expect(trips.map { ($0 as? Trips.Extended.Flight)?.seat } == [nil, 7])
  }

  @Test func aPropertyMovesToTheSuperclassAndBack() throws {
    let trips: [Trips.Raised.Trip] = try store.open(Trips.Raised.Flight.self).all(Trips.Raised.Trip.self)
    #expect(trips.map(\.seat) == [0, 7])
    #expect(trips.map(\.next?.name) == [nil, "walk"])
    #expect(try store.open(Trips.Extended.Flight.self).all(Trips.Extended.Flight.self).map(\.seat) == [7])
  }

  @Test func aSubclassGoesOnlyOnceItsModelsHave() throws {
    try store.expectRefusal(saying: "It has models of Flight") { try store.open(Trips.Alone.Trip.self) }
    let context: ModelContext = try store.open(Trips.Extended.Flight.self)
    try context.delete(model: Trips.Extended.Flight.self)
    try context.save()
    #expect(try store.open(Trips.Alone.Trip.self).all(Trips.Alone.Trip.self).map(\.name) == ["walk"])
  }

  @Test func aRelationshipIsNotNarrowedPastWhatItHolds() throws {
    try store.expectRefusal(saying: "Trip.next holds models that are no Flight") {
      try store.open(Trips.Narrowed.Flight.self)
    }
  }

  @Test func aClassWithModelsDoesNotBecomeASubclass() throws {
    let other: TemporaryStore = try TemporaryStore()
    try other.open(Trips.Apart.Trip.self, Trips.Apart.Flight.self).store(Trips.Apart.Flight("hop"))
    try other.expectRefusal(saying: "has become a subclass of Trip") { try other.open(Trips.Extended.Flight.self) }
  }
}
