import SwiftUI
import Testing
import TrellisGraph

@testable import TrellisSettings

@Suite struct UserDefaultsTests {
  private let scratch: Scratch

  init() throws {
    scratch = try Scratch()
  }

  @Test func aFileThatImportsOnlyFoundationSavesWithoutAsking() throws {
    try scratch.start("-", "set", "name", "Ada").finish()
    try scratch.start("-", "set", "town", "Rome").finish()
    #expect(try scratch.fileNames.first == "SettingsFixture.plist")
    try scratch.start("-", "remove", "town").finish()
    #expect(try scratch.start("-", "list").finish() == ("name=Ada\n", ""))
    try scratch.start("-", "reset").finish()
    #expect(try scratch.start("-", "list").finish() == ("", ""))
  }

  @Test func aKeyThatCameFromTheFileCanBeRemoved() throws {
    scratch.defaults.set(1, forKey: "a")
    let reopened: UserDefaults = try scratch.reopened()
    reopened.removeObject(forKey: "a")
    #expect(reopened.object(forKey: "a") == nil)
  }

  @Test func launchArgumentsComeFirstAndAddedSuitesLast() throws {
    try scratch.start("-", "set", "a", "own").finish()
    for key in ["a", "b"] { try scratch.start("added", "set", key, "added").finish() }
    #expect(try scratch.start("-", "search").finish().output == "own added\n")
    #expect(try scratch.start("-", "search", "-a", "argument").finish().output == "argument added\n")
  }

  @Test func aKeysChangesArePublishedUntilCancelled() {
    var seen: [Int] = []
    let defaults: UserDefaults = scratch.defaults
    let token: AnyCancellable = defaults.changes(forKey: "a").sink { seen.append(defaults.integer(forKey: "a")) }
    scratch.defaults.set(1, forKey: "a")
    defaults.set(1, forKey: "a")
    defaults.set(5, forKey: "b")
    defaults.setValue(2, forKey: "a")
    defaults.removeObject(forKey: "a")
    defaults.setPersistentDomain(["a": 3], forName: scratch.domain)
    #expect(defaults.value(forKey: "b") == nil)
    defaults.removePersistentDomain(forName: scratch.domain)
    token.cancel()
    defaults.set(4, forKey: "a")
    #expect(seen == [1, 2, 0, 3, 0])
    #expect(Domain.of(defaults).notifier.audiences.withValue { $0.isEmpty })
  }

  @Test func aChangeInAnAddedSuiteIsPublishedByTheStandardDefaults() {
    let key: String = UUID().uuidString
    var seen: [Int] = []
    let token: AnyCancellable = UserDefaults.standard.changes(forKey: key)
      .sink { seen.append(UserDefaults.standard.integer(forKey: key)) }
    scratch.defaults.set(1, forKey: key)
    UserDefaults.standard.addSuite(named: scratch.domain)
    scratch.defaults.set(2, forKey: key)
    UserDefaults.standard.removeSuite(named: scratch.domain)
    token.cancel()
    #expect(seen == [1, 2, 0])
  }

  @Test func aChangePostsFoundationsNotification() {
    let defaults: UserDefaults = .inMemory()
    var count: Int = 0
    let token: AnyCancellable = NotificationCenter.default
      .publisher(for: UserDefaults.didChangeNotification, object: defaults).sink { _ in count += 1 }
    for value in [1, 1, 2] { defaults.set(value, forKey: "a") }
    token.cancel()
    #expect(count == 2)
  }

  @Test func plainAccessorsReadWhatWasWritten() throws {
    let url: URL = try #require(URL(string: "https://example.com/a?b=c"))
    let defaults: UserDefaults = scratch.defaults
    defaults.set(url, forKey: "url")
    defaults.set(Int.max, forKey: "int")
    defaults.set(Float(0.1), forKey: "float")
    defaults.set(true, forKey: "bool")
    defaults.set(["a": [1, 2]], forKey: "nested")
    defaults.set(defaults.object(forKey: "nested"), forKey: "copy")
    for store in [defaults, try scratch.reopened()] {
      #expect(store.url(forKey: "url") == url)
      #expect(store.integer(forKey: "int") == .max)
      #expect(store.double(forKey: "int") == Double(Int.max))
      #expect(store.float(forKey: "float") == 0.1 && store.object(forKey: "float") as? Float == 0.1)
      #expect(store.object(forKey: "bool") as? Bool == true)
      #expect(store.dictionary(forKey: "copy") as? [String: [Int]] == ["a": [1, 2]])
    }
  }

  @Test func aValueThatCannotBeStoredIsReportedAndChangesNothing() {
    let key: String = scratch.domain
    scratch.defaults.set(1, forKey: key)
    scratch.defaults.set(Window(title: "", width: 0), forKey: key)
    #expect(scratch.defaults.integer(forKey: key) == 1)
    #expect(scratch.problems.map { $0.hasSuffix("a property list cannot hold this Window.") } == [true])
  }

  @Test func aRegisteredDefaultIsReadButIsNotSet() {
    let key: SettingKey<Int> = SettingKey(UUID().uuidString)
    var count: Int = 0
    let token: AnyCancellable = scratch.defaults.changes(forKey: key.name).sink { count += 1 }
    for _ in 0..<2 { scratch.defaults.register(defaults: [key.name: 3]) }
    token.cancel()
    #expect(scratch.defaults[key] == 3 && UserDefaults.inMemory()[key] == 3)
    #expect(!scratch.defaults.isSet(key))
    #expect(count == 1)
  }

  @Test func writesFromManyThreadsAreAllSaved() throws {
    DispatchQueue.concurrentPerform(iterations: 200) { [scratch] in scratch.defaults.set($0, forKey: "key\($0)") }
    #expect(try scratch.reopened().persistentDomain(forName: scratch.domain)?.count == 200)
    #expect(try scratch.file.read().count == 200)
  }

  @Test func aSubclassOfTheUsersServesAsAStore() {
    final class Mock: UserDefaults {
      var values: [String: Any] = [:]

      override func object(forKey key: String) -> Any? { values[key] }
      override func set(_ value: Any?, forKey key: String) { values[key] = value }
    }
    let mock: Mock = Mock(suiteName: scratch.domain)!
    var count: Int = 0
    let token: AnyCancellable = mock.changes(forKey: "a").sink { count += 1 }
    mock[SettingKey("a")] = 1
    token.cancel()
    #expect(mock.values["a"] as? Int == 1 && count == 1 && mock.isSet(SettingKey<Int>("a")))
    #expect(scratch.defaults.object(forKey: "a") == nil)
  }
}
