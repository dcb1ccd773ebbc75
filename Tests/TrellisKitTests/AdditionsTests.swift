import Foundation
import Testing
import TrellisGraph
import TrellisKit

extension UserDefaults {
  fileprivate var observedCount: Int { integer(forKey: "observedCount") }
}

struct AdditionsTests {
  private let english: Locale = Locale(identifier: "en_US")

  @Test func listsAreJoinedInALanguage() {
    let formatter: ListFormatter = ListFormatter()
    formatter.locale = english
    #expect(formatter.string(from: ["a", "b", 3]) == "a, b, and 3")
    formatter.locale = Locale(identifier: "de_DE")
    #expect(formatter.string(from: ["a", "b", "c"]) == "a, b und c")
  }

  @Test func measurementsTakeTheLocalesUnitUnlessAskedNotTo() {
    let formatter: MeasurementFormatter = MeasurementFormatter()
    let length: Measurement<UnitLength> = Measurement(value: 5, unit: .kilometers)
    formatter.locale = english
    #expect(formatter.string(from: length) == "3.107 mi")
    (formatter.unitOptions, formatter.unitStyle) = (.providedUnit, .long)
    #expect(formatter.string(from: length) == "5 kilometers")
    #expect(formatter.string(from: UnitMass.grams) == "grams")
  }

  @Test func monthsAndYearsHaveTheirRealLengths() throws {
    var calendar: Calendar = Calendar(identifier: .gregorian)
    (calendar.timeZone, calendar.locale) = (.gmt, english)
    let (start, end): (Date, Date) = try (
      Date("2023-02-01T00:00:00Z", strategy: .iso8601), Date("2024-03-03T05:00:00Z", strategy: .iso8601)
    )
    let formatter: DateComponentsFormatter = DateComponentsFormatter()
    (formatter.calendar, formatter.unitsStyle, formatter.allowedUnits) = (calendar, .full, [.year, .month, .day])
    #expect(formatter.string(from: start, to: end) == "1 year, 1 month, 2 days")
    #expect((start..<start + 3900).formatted(.timeDuration.locale(english)) == "1:05:00")
    #expect((start..<start + 3900).formatted(.components(style: .wide).locale(english)) == "1 hour, 5 minutes")
  }

  @Test func namesFollowTheirScript() {
    let name: PersonNameComponents = PersonNameComponents(givenName: "Ada", familyName: "King")
    #expect([name.formatted(), name.formatted(.name(style: .abbreviated))] == ["Ada King", "AK"])
    #expect(PersonNameComponents(givenName: "明", familyName: "王").formatted() == "王明")
  }

  @Test func zlibIsRawDeflateAndDamageThrows() throws {
    let hello: NSData = NSData(data: Data([0xCB, 0x48, 0xCD, 0xC9, 0xC9, 0x07, 0x00]))
    #expect(try Data(referencing: hello.decompressed(using: .zlib)) == Data("hello".utf8))
    let large: NSData = NSData(data: Data((0..<300_000).map { UInt8($0 * $0 % 251) }))
    let packed: NSData = try large.compressed(using: .zlib)
    #expect(try packed.length < 3000 && packed.decompressed(using: .zlib) == large)
    #expect(throws: NSError.self) { try NSData(data: Data(referencing: packed).dropLast(9)).decompressed(using: .zlib) }
    #expect(throws: NSError.self) { try large.compressed(using: .lzfse) }
  }

  @Test func aBookmarkFollowsARenameButNotAStranger() throws {
    let folder: URL = URL.temporaryDirectory.appending(path: UUID().uuidString)
    try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
    defer { try? FileManager.default.removeItem(at: folder) }
    let (old, new): (URL, URL) = (folder.appending(path: "a #1"), folder.appending(path: "b"))
    try Data([1]).write(to: old)
    try FileManager.default.setAttributes([.modificationDate: Date.now - 60], ofItemAtPath: old.path)
    let bookmark: Data = try old.bookmarkData(options: .withSecurityScope)
    var isStale: Bool = true
    #expect(try URL(resolvingBookmarkData: bookmark, bookmarkDataIsStale: &isStale).path == old.path && !isStale)
    try FileManager.default.moveItem(at: old, to: new)
    #expect(try URL(resolvingBookmarkData: bookmark, bookmarkDataIsStale: &isStale).path == new.path && isStale)
    try FileManager.default.removeItem(at: new)
    try Data([2]).write(to: new)
    #expect(throws: CocoaError.self) { try URL(resolvingBookmarkData: bookmark, bookmarkDataIsStale: &isStale) }
  }

  @Test func aPipesLinesComeBeforeItCloses() async throws {
    let pipe: Pipe = Pipe()
    var lines: AsyncLineSequence<FileHandle.AsyncBytes>.AsyncIterator = pipe.fileHandleForReading.bytes.lines
      .makeAsyncIterator()
    try pipe.fileHandleForWriting.write(contentsOf: Data("é\r\n\nb\u{2028}la".utf8))
    #expect(try await [lines.next(), lines.next()] == ["é", "b"])
    try pipe.fileHandleForWriting.write(contentsOf: Data("st".utf8))
    try pipe.fileHandleForWriting.close()
    #expect(try await [lines.next(), lines.next()] == ["last", nil])
  }

  @Test func notificationsWaitForTheirReader() async {
    let (center, name): (NotificationCenter, Notification.Name) = (NotificationCenter(), Notification.Name("n"))
    var iterator: NotificationCenter.Notifications.Iterator = center.notifications(named: name).makeAsyncIterator()
    center.post(name: Notification.Name("other"), object: nil)
    center.post(name: name, object: nil, userInfo: ["k": 2])
    #expect(await iterator.next()?.userInfo?["k"] as? Int == 2)
  }

  @Test func aDefaultIsObservedByKeyPath() throws {
    let defaults: UserDefaults = try #require(UserDefaults(suiteName: "observed-\(UUID())"))
    let seen: Locked<[[Int?]]> = Locked([])
    let observation: NSKeyValueObservation = defaults.observe(\.observedCount, options: [.old, .new]) { _, change in
      seen.withValue { $0.append([change.oldValue, change.newValue]) }
    }
    defaults.set(4, forKey: "observedCount")
    defaults.set(1, forKey: "other")
    observation.invalidate()
    defaults.set(5, forKey: "observedCount")
    #expect(seen.withValue { $0 } == [[0, 4]])
  }

  @Test func iCloudIsOffAndItsSettingsStayHere() {
    #expect(FileManager.default.ubiquityIdentityToken == nil)
    NSUbiquitousKeyValueStore.default.set(Int64(7), forKey: "cloudScore")
    #expect(NSUbiquitousKeyValueStore.default.longLong(forKey: "cloudScore") == 7)
    #expect(UserDefaults.standard.object(forKey: "cloudScore") == nil)
    #expect(FileManager.default.containerURL(forSecurityApplicationGroupIdentifier: "../x") == nil)
  }

  @Test func formatsOfPredicatesAreEvaluated() {
    struct Pet {
      let name: String = "Émile"
      let age: Int = 3
      let owner: String? = nil
    }
    let email: NSPredicate = NSPredicate(format: "SELF MATCHES %@", "[a-z]+@[a-z]+")
    #expect(["a@b", "a@b c"].map(email.evaluate(with:)) == [true, false])
    let formats: [String] = [
      "name BEGINSWITH[cd] 'emi' AND age >= 3", "owner == nil && NOT (age < 3 OR name = 'x')", "age > 3", "colour = 1",
    ]
    #expect(formats.map { NSPredicate(format: $0).evaluate(with: Pet()) } == [true, true, false, false])
    final class Keeper {}
    let (keeper, stranger): (Keeper, Keeper) = (Keeper(), Keeper())
    let tests: [NSPredicate] =
      [keeper, stranger].map { NSPredicate(format: "by == %@", $0) } + [.init(format: "by == nil")]
    #expect(tests.map { $0.evaluate(with: ["by": keeper]) } == [true, false, false])
    #expect(NSPredicate(format: "%K IN %@", "age", [1, 3]).evaluate(with: Pet()))
  }
}
