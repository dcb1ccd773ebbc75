import SwiftData
import Testing

struct RelationshipMigrationTests {
  private let store: TemporaryStore

  /// The red team has its players in another order than that of their rows.
  init() throws {
    store = try TemporaryStore()
    let context: ModelContext = try store.open(Teams.Paired.Team.self)
    let players: [Teams.Paired.Player] = ["a", "b", "c", "d", "e"].map { Teams.Paired.Player($0) }
    let teams: [Teams.Paired.Team] = ["red", "blue"].map { Teams.Paired.Team($0) }
    for player in players { context.insert(player) }
    try context.store(teams[0], teams[1])
    teams[0].players = [players[2], players[0], players[1]]
    teams[1].players = [players[3]]
    try context.save()
  }

  private func expectPairedAsAtFirst(sourceLocation: SourceLocation = #_sourceLocation) throws {
    let context: ModelContext = try store.open(Teams.Paired.Team.self)
    let players: [[String]] = try context.all(Teams.Paired.Team.self).map { $0.players.map(\.name) }
    let teams: [String?] = try context.all(Teams.Paired.Player.self).map(\.team?.name)
    #expect(players == [["c", "a", "b"], ["d"]], sourceLocation: sourceLocation)
    #expect(teams == ["red", "red", "red", "blue", nil], sourceLocation: sourceLocation)
  }

  @Test func aListLosesAndGainsItsInverse() throws {
    let teams: [Teams.Listed.Team] = try store.open(Teams.Listed.Team.self).all(Teams.Listed.Team.self)
    #expect(teams.map { $0.players.map(\.name) } == [["c", "a", "b"], ["d"]])
    try expectPairedAsAtFirst()
  }

  @Test func aRelationshipToOneGainsAListInTheOrderOfTheRows() throws {
    let players: [Teams.Pointing.Player] = try store.open(Teams.Pointing.Player.self).all(Teams.Pointing.Player.self)
    #expect(players.map(\.team?.name) == ["red", "red", "red", "blue", nil])
    let context: ModelContext = try store.open(Teams.Paired.Team.self)
    try context.all(Teams.Paired.Team.self)[0].players.append(Teams.Paired.Player("f"))
    try context.save()
    let teams: [Teams.Paired.Team] = try context.fresh.all(Teams.Paired.Team.self)
    #expect(teams.map { $0.players.map(\.name) } == [["a", "b", "c", "f"], ["d"]])
  }

  @Test func oneToManyBecomesManyToMany() throws {
    let context: ModelContext = try store.open(Teams.Shared.Team.self)
    #expect(try context.all(Teams.Shared.Team.self).map { $0.players.map(\.name) } == [["c", "a", "b"], ["d"]])
    let teams: [[String]] = try context.all(Teams.Shared.Player.self).map { $0.teams.map(\.name) }
    #expect(teams == [["red"], ["red"], ["red"], ["blue"], []])
    try expectPairedAsAtFirst()
  }

  @Test func aPlayerInTwoTeamsCannotBeGivenOne() throws {
    let context: ModelContext = try store.open(Teams.Shared.Team.self)
    let teams: [Teams.Shared.Team] = try context.all(Teams.Shared.Team.self)
    teams[1].players.append(teams[0].players[0])
    try context.save()
    try store.expectRefusal(saying: "Player.team is to hold one model") { try store.open(Teams.Paired.Team.self) }
  }

  @Test func bothSidesAreRenamed() throws {
    let context: ModelContext = try store.open(Teams.Renamed.Team.self)
    #expect(try context.all(Teams.Renamed.Team.self).map { $0.squad.map(\.name) } == [["c", "a", "b"], ["d"]])
    #expect(try context.all(Teams.Renamed.Player.self).map(\.club?.name) == ["red", "red", "red", "blue", nil])
  }

  @Test func aListBecomesARelationshipToOneIfNoneHoldsMore() throws {
    try store.expectRefusal(saying: "Team.player is to hold one model") { try store.open(Teams.Single.Team.self) }
    let context: ModelContext = try store.open(Teams.Paired.Team.self)
    try context.all(Teams.Paired.Team.self)[0].players.removeLast(2)
    try context.save()
    #expect(try store.open(Teams.Single.Team.self).all(Teams.Single.Team.self).map(\.player?.name) == ["c", "d"])
  }

  @Test func aRelationshipBecomesRequiredIfNoneIsEmpty() throws {
    try store.expectRefusal(saying: "nothing in Player.team") { try store.open(Teams.Bound.Player.self) }
    let context: ModelContext = try store.open(Teams.Paired.Team.self)
    context.delete(try context.all(Teams.Paired.Player.self)[4])
    try context.save()
    let players: [Teams.Bound.Player] = try store.open(Teams.Bound.Player.self).all(Teams.Bound.Player.self)
    #expect(players.map(\.team.name) == ["red", "red", "red", "blue"])
  }

  @Test func linksAreNotLedToAnotherClass() throws {
    try store.expectRefusal(saying: "Player.team holds models of Team") { try store.open(Teams.Inward.Player.self) }
  }

  @Test func aRelationshipAndAnAttributeDoNotBecomeEachOther() throws {
    let reason: String = "Team.players has changed between an attribute and a relationship"
    try store.expectRefusal(saying: reason) { try store.open(Teams.Named.Team.self) }
    let other: TemporaryStore = try TemporaryStore()
    try other.open(Teams.Named.Team.self).store(Teams.Named.Team("red"))
    try other.expectRefusal(saying: reason) { try other.open(Teams.Listed.Team.self) }
  }

  @Test func theTablesOfAnotherContainerAreKept() throws {
    let notes: ModelContext = try store.open(Notes.Plain.Note.self)
    try notes.store(Notes.Plain.Note("a"))
    _ = try store.open(Teams.Listed.Team.self)
    try notes.store(Notes.Plain.Note("b"))
    #expect(try store.open(Notes.Added.Note.self).all(Notes.Added.Note.self).map(\.title) == ["a", "b"])
    try expectPairedAsAtFirst()
  }
}
