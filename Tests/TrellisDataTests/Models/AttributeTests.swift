import Foundation
import Observation
import SwiftData
import Synchronization
import Testing

@testable import TrellisData

@Suite struct AttributeTests {
  struct Place: Codable, Equatable {
    var name: String
    var height: Double
    var visited: [Date]
  }

  enum Shape: Codable, Equatable {
    case dot
    case circle(radius: Double)
  }

  enum Level: Int, Codable {
    case low = -1
    case high = 7
  }

  @Model
  final class Sample {
    var text: String = "unset"
    var small: Int8 = 0
    var huge: UInt64 = 0
    var single: Float = 0
    var double: Double = 0
    var length: CGFloat = 0
    var date: Date = Date.distantPast
    var id = UUID()
    var url: URL? = nil
    var money: Decimal = 0
    var data: Data = Data([1])
    var level: Level? = .low
    var shape: Shape = Shape.dot
    var place: Place? = nil
    var words: [String] = []
    var counts: [String: Int] = [:]
    var levels: Set<Level> = []
    var `default`: Int?
    private(set) var order: Int = 3
    @Attribute(.externalStorage) var photo: Data?
    @Attribute(.ephemeral) var progress: Int = 5
    @Transient var cache: String = "empty"
    #if os(Linux)
      var system: String = "Linux"
    #else
      var other: Int = 0
    #endif

    init() {}
  }

  private func reloaded(_ change: (Sample) -> Void) throws -> Sample {
    let context: ModelContext = ModelContext(try .inMemory(Sample.self))
    let sample: Sample = Sample()
    context.insert(sample)
    try context.save()
    change(sample)
    try context.save()
    return try #require(context.fresh.all(Sample.self).first)
  }

  @Test(arguments: ["", "a\0b", "'; DROP TABLE Sample; --", "e\u{301}", "👩‍👩‍👧", "007", "1e3"])
  func textKeepsItsBytes(text: String) throws {
    #expect(try Array(reloaded { $0.text = text }.text.utf8) == Array(text.utf8))
  }

  @Test(arguments: [0.1, -1e300, .infinity, -.infinity, .leastNonzeroMagnitude, 3])
  func doublesAreExact(number: Double) throws {
    #expect(try reloaded { $0.double = number }.double == number)
  }

  @Test func aUUIDIsWrittenAsFoundationWritesIt() {
    for id in (0..<50).map({ _ in UUID() }) {
      #expect(id.stored == .text(id.uuidString))
      #expect(UUID(stored: .text(id.uuidString.lowercased())) == id)
    }
    #expect(UUID(stored: .text(String(repeating: "g", count: 36))) == nil)
  }

  @Test func notANumberIsKept() throws {
    #expect(try reloaded { $0.double = .nan }.double.isNaN)
    #expect(try reloaded { $0.place = Place(name: "", height: .nan, visited: []) }.place?.height.isNaN == true)
  }

  @Test func scalarsComeBack() throws {
    let id: UUID = UUID()
    let date: Date = Date(timeIntervalSinceReferenceDate: 812_345_678.123_456_7)
    let sample: Sample = try reloaded {
      $0.small = -128
      $0.huge = .max
      $0.single = 0.1
      $0.length = 2.5
      $0.date = date
      $0.id = id
      $0.url = URL(filePath: "/a b/ü#.txt")
      $0.money = Decimal(string: "12345678901234567890.01") ?? 0
      $0.data = Data()
      $0.default = 4
    }
    #expect(sample.small == -128)
    #expect(sample.huge == .max)
    #expect(sample.single == 0.1)
    #expect(sample.length == 2.5)
    #expect(sample.date == date)
    #expect(sample.id == id)
    #expect(sample.url?.path == "/a b/ü#.txt")
    #expect(sample.money.description == "12345678901234567890.01")
    #expect(sample.data == Data())
    #expect(sample.default == 4)
    #expect(sample.order == 3)
    #expect(sample.system == "Linux")
  }

  @Test func codableValuesComeBack() throws {
    let place: Place = Place(name: "K2", height: 8611, visited: [Date(timeIntervalSinceReferenceDate: 0.1)])
    let sample: Sample = try reloaded {
      $0.level = .high
      $0.shape = .circle(radius: 2)
      $0.place = place
      $0.words.append("one")
      $0.counts["a", default: 0] += 2
      $0.levels.insert(.high)
    }
    #expect(sample.level == .high)
    #expect(sample.shape == .circle(radius: 2))
    #expect(sample.place == place)
    #expect(sample.words == ["one"])
    #expect(sample.counts == ["a": 2])
    #expect(sample.levels == [.high])
  }

  @Test func nilReplacesADefault() throws {
    #expect(try reloaded { $0.level = nil }.level == nil)
  }

  @Test func externalDataCanBeReadAfterItsContextHasGone() throws {
    let photo: Data = Data(repeating: 7, count: 300_000)
    #expect(try reloaded { $0.photo = photo }.photo == photo)
  }

  @Test func transientAndEphemeralValuesAreNotStored() throws {
    let sample: Sample = try reloaded {
      $0.cache = "full"
      $0.progress = 9
      #expect(!$0.hasChanges)
    }
    #expect(sample.cache == "empty")
    #expect(sample.progress == 5)
  }

  @Test func aReaderHearsOnlyOfItsProperty() {
    let book: Book = Book("Emma")
    let calls: Mutex<Int> = Mutex(0)
    withObservationTracking {
      _ = book.title
    } onChange: {
      calls.withLock { $0 += 1 }
    }
    book.pages = 5
    book.title = "Emma"
    #expect(calls.withLock { $0 } == 0)
    book.title = "Persuasion"
    #expect(calls.withLock { $0 } == 1)
  }

  enum OwnNames {
    final class Observable<Value> {}

    @Model
    final class Observation {
      var count: Int = 3

      init() {}
    }
  }

  @Test func aDumpShowsTheAttributesAndNotTheContext() throws {
    let context: ModelContext = ModelContext(try .inMemory(OwnNames.Observation.self))
    let model: OwnNames.Observation = OwnNames.Observation()
    context.insert(model)
    var text: String = ""
    dump(model, to: &text)
    #expect(text.contains("count: 3"))
    #expect(!text.contains("Session"))
  }

  @Model
  final class Unstorable {
    var action: () -> Void = {}

    init() {}
  }

  @Test func aTypeThatCannotBeStoredIsNamed() {
    let error: SwiftDataError? = #expect(throws: SwiftDataError.self) { try ModelContainer.inMemory(Unstorable.self) }
    #expect(error?.description.hasPrefix("Unstorable.action cannot be stored") == true)
  }
}
