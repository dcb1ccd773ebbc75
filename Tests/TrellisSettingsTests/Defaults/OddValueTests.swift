import Foundation
import Testing

@testable import TrellisSettings

@Suite struct OddValueTests {
  private static let strings: [String] = [
    "", " ", "\0", "a\0<b", "\u{1}\u{1B}\u{7F}", "\r", "\r\n", "\u{FEFF}mark", "\u{FFFE}\u{FFFF}", "<\u{338}&\u{301}>",
    "]]>", "&amp;", "</string>", "<!--", "CF$UID", "\u{10FFFF}",
  ]

  private let scratch: Scratch

  init() throws {
    scratch = try Scratch()
  }

  private func nested(depth: Int) -> Any {
    (0..<depth).reduce(1 as Any) { inner, level in level.isMultiple(of: 2) ? [inner] as Any : ["k": inner] }
  }

  @Test func everyValueComesBackAndHarmsNoOther() throws {
    let references: [String: Int] = ["CF$UID": 3]
    var objects: [String: Any] = [
      "reference": references, "references": [references, ["CF$UID": -1]], "deep": nested(depth: 512),
      "reals": [Double.nan, .infinity, -.infinity, -0.0, .leastNonzeroMagnitude, .greatestFiniteMagnitude, 3],
      "least": Int.min, "most": UInt64.max, "empty": [[Any](), [String: Any](), Data()] as [Any],
      "dates": [Date.distantPast, .distantFuture, Date(timeIntervalSinceReferenceDate: .nan)],
      "bytes": Data((0..<1000).map { UInt8($0 % 256) }),
    ]
    for string in Self.strings { objects[string] = [string: string] }
    for (key, object) in objects { scratch.defaults.set(object, forKey: key) }
    let reopened: UserDefaults = try scratch.reopened()
    for (key, object) in objects {
      #expect(reopened.object(forKey: key) != nil)
      let isEqual: Bool = reopened.storedValue(forKey: key) == StoredValue(object)
      #expect(isEqual, "\(key.debugDescription)")
    }
    #expect(reopened.dictionary(forKey: "reference") as? [String: Int] == references)
    #expect(scratch.problems == [])
  }

  @Test func whatCannotComeBackIsRefused() throws {
    let objects: [Any] = [
      nested(depth: 513), Int128.max, try #require(Decimal(string: "0.12345678901234567890123")), [1, nil] as [Int?],
    ]
    scratch.defaults.set(1, forKey: "other")
    for (index, object) in objects.enumerated() { scratch.defaults.set(object, forKey: "\(scratch.domain)\(index)") }
    #expect(scratch.problems.count == objects.count)
    #expect(scratch.defaults.synchronize())
    #expect(try scratch.file.read() == ["other": .integer(1)])
  }

  /// Foundation wrote the files of the first release, and could not read this one back.
  @Test func aFileThatFoundationWroteOpensWhole() throws {
    var objects: [String: Any] = [
      "reference": ["CF$UID": 3], "past": Date.distantPast, "none": Data(), "list": [Int](),
    ]
    objects["reals"] = [Double.infinity, -.infinity, .nan, 1e300]
    objects["bytes"] = Data(repeating: 7, count: 500)
    for string in Self.strings { objects["key" + string] = "text" + string }
    try PropertyListSerialization.data(fromPropertyList: objects, format: .xml, options: 0).write(to: scratch.url)
    #expect(try StoredValue.dictionary(scratch.file.read()) == StoredValue(objects))
    #expect(scratch.problems == [])
  }

  @Test func aBinaryFileOpens() throws {
    try PropertyListSerialization.data(fromPropertyList: ["a": 1], format: .binary, options: 0).write(to: scratch.url)
    #expect(try scratch.file.read() == ["a": .integer(1)])
  }

  @Test func numbersCastAsOnAMac() throws {
    let defaults: UserDefaults = scratch.defaults
    let registered: String = UUID().uuidString
    defaults.set(CGFloat(1.5), forKey: "real")
    defaults.set(1, forKey: "one")
    defaults.set(true, forKey: "flag")
    defaults.set([CGFloat(0.5), 2], forKey: "list")
    defaults.set(["a": 1, "b": 2.5, "c": true] as [String: Any], forKey: "table")
    defaults.register(defaults: [registered: 3, registered + "s": ["sizes": [CGFloat(1), 2]]])
    for store in [defaults, try scratch.reopened()] {
      #expect(store.object(forKey: "real") as? CGFloat == 1.5)
      #expect(store.object(forKey: "real") as? Float == 1.5)
      #expect(store.object(forKey: "real") as? Int == nil)
      for key in ["one", "flag"] {
        #expect(store.object(forKey: key) as? CGFloat == 1)
        #expect(store.object(forKey: key) as? Double == 1)
        #expect(store.object(forKey: key) as? Int64 == 1)
        #expect(store.object(forKey: key) as? UInt == 1)
        #expect(store.object(forKey: key) as? Bool == true)
        #expect((store.object(forKey: key) as? NSNumber)?.intValue == 1)
      }
      #expect(store.array(forKey: "list") as? [CGFloat] == [0.5, 2])
      #expect(store.dictionary(forKey: "table") as? [String: Double] == ["a": 1, "b": 2.5, "c": 1])
      #expect(store.object(forKey: registered) as? Double == 3)
      #expect(store.object(forKey: registered) as? Bool == nil)
      #expect(store.dictionaryRepresentation()[registered] as? CGFloat == 3)
      #expect(store.object(forKey: registered + "s") as? [String: [Int]] == ["sizes": [1, 2]])
    }
  }

  @Test func aSubclassSavesWhatItInheritsAndWhatItPassesOn() throws {
    final class Plain: UserDefaults {}
    final class Prefixing: UserDefaults {
      override func object(forKey key: String) -> Any? { super.object(forKey: "my." + key) }
      override func set(_ value: Any?, forKey key: String) { super.set(value, forKey: "my." + key) }
    }
    let url: URL = try #require(URL(string: "https://example.com/a?b=c"))
    for store: UserDefaults in [Plain(suiteName: scratch.domain)!, Prefixing(suiteName: scratch.domain)!] {
      store.set(Int.max, forKey: "count")
      store.set(url, forKey: "url")
      #expect(store.integer(forKey: "count") == .max)
      #expect(store.url(forKey: "url") == url)
      #expect(store.synchronize())
    }
    #expect(try scratch.file.read().keys.sorted() == ["count", "my.count", "my.url", "url"])
    #expect(scratch.defaults.url(forKey: "my.url") == url)
  }
}
