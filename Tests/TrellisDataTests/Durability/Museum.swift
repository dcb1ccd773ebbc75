import Foundation
import SwiftData

/// The models of the sample store. They must stay as they are, like those of an app that is never updated.
enum Museum: VersionedSchema {
  static var versionIdentifier: Schema.Version { Schema.Version(1, 2, 3) }
  static var models: [any PersistentModel.Type] { [Room.self, Painting.self] }

  enum Era: String, Codable { case ancient, modern }
  enum Floor: Int, Codable { case ground, first }

  enum Loan: Codable, Equatable {
    case owned
    case borrowed(from: String)
  }

  struct Size: Codable, Equatable {
    var width: Double
    var height: Double
  }

  @Model final class Room {
    @Attribute(.unique, .preserveValueOnDeletion) var name: String
    var floor: Floor = Floor.ground
    @Relationship(inverse: \Exhibit.room) var exhibits: [Exhibit] = []
    var next: Room?
    var guides: [Guide] = []

    init(_ name: String) { self.name = name }
  }

  @Model final class Guide {
    var name: String
    var rooms: [Room] = []
    var favorites: [Exhibit] = []

    init(_ name: String) { self.name = name }
  }

  @Model class Exhibit {
    #Index<Exhibit>([\.title], [\.year, \.title])

    @Attribute(originalName: "name") var title: String
    var year: Int = 0
    var serial: UInt64 = 0
    var weight: Double = 0
    var isShown: Bool = false
    var acquired: Date?
    var key: UUID?
    var page: URL?
    var price: Decimal?
    var era: Era = Era.ancient
    var loan: Loan = Loan.owned
    var labels: [String] = []
    @Attribute(.externalStorage) var photo: Data?
    var room: Room?

    init(_ title: String) { self.title = title }
  }

  @Model final class Painting: Exhibit {
    var size: Size

    init(_ title: String, size: Size) {
      self.size = size
      super.init(title)
    }
  }

  static let key: UUID? = UUID(uuidString: "0A1B2C3D-4E5F-6071-8293-A4B5C6D7E8F9")

  /// Makes the sample's contents, in three saves.
  static func fill(_ context: ModelContext) throws {
    let (hall, attic, cellar): (Room, Room, Room) = (Room("Hall"), Room("Attic"), Room("Cellar"))
    let (vase, guide): (Exhibit, Guide) = (Exhibit("Vase"), Guide("Ada"))
    let painting: Painting = Painting("Cafe\u{301}", size: Size(width: 1.5, height: 2))
    vase.weight = .nan
    painting.year = -1888
    painting.serial = .max
    painting.weight = 0.1
    painting.isShown = true
    painting.acquired = Date(timeIntervalSinceReferenceDate: 86_400.25)
    painting.key = key
    painting.page = URL(string: "https://example.com/a?b=c")
    painting.price = Decimal(string: "1234567890.123456789")
    painting.era = .modern
    painting.loan = .borrowed(from: "Arles")
    painting.labels = ["oil", "night"]
    painting.photo = Data([0, 255, 7])
    attic.floor = .first
    context.author = "curator"
    try context.store(hall, attic, cellar, vase, painting, guide)
    hall.exhibits = [painting, vase]
    hall.next = attic
    guide.rooms = [attic, hall]
    guide.favorites = [painting, vase]
    try context.save()
    context.delete(cellar)
    try context.save()
  }
}
