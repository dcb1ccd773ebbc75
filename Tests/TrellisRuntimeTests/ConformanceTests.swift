import Foundation
import Testing
import TrellisRuntime

private protocol Named {
  static var name: String { get }
}

private struct Plain: Named {
  static var name: String { "plain" }
}

private struct Pair<First, Second> {
  struct Inner<Third> {}
}

extension Pair: Named where First: Named, Second: Named {
  static var name: String { "(\(First.name), \(Second.name))" }
}

extension Pair.Inner: Named where Second: Named, Third: Named {
  static var name: String { "inner \(Second.name) \(Third.name)" }
}

private struct Pack<each Value, Last> {}

extension Pack: Named where Last: Named {
  static var name: String { "pack \(Last.name)" }
}

extension Optional: Named where Wrapped: Named {
  fileprivate static var name: String { Wrapped.name + "?" }
}

extension Array: Named where Element == Int {
  fileprivate static var name: String { "numbers" }
}

extension Range: Named where Bound: Named, Bound: Hashable {
  fileprivate static var name: String { "range of \(Bound.name)" }
}

extension Int: Named {
  fileprivate static var name: String { "number" }
}

private class Base: Named {
  class var name: String { "base" }
}

private final class Derived<Value>: Base {
  override class var name: String { "derived" }
}

@Suite struct ConformanceTests {
  private let types: [Any.Type] = [
    Plain.self, Int.self, String.self, Plain?.self, String?.self, Plain??.self, [Int].self, [Plain].self, [[Int]].self,
    Pair<Plain, Int>.self, Pair<Plain, String>.self, Pair<String, Plain>.self, Pair<Pair<Int, Plain?>, [Int]>.self,
    Pair<Base, Derived<Int>>.self, Pair<String, Int>.Inner<Plain>.self, Pair<Int, String>.Inner<Plain>.self,
    Pack<String, String, Int>.self, Pack<Int, String>.self, Range<Int>.self, Range<String>.self, Base.self,
    Derived<Int>.self, NSObject.self, NSString.self, (Int, Int).self, Void.self, (() -> Void).self, (any Named).self,
    (any Error).self, Int.Type.self, timespec.self, timespec?.self, URL.self, [String: Date].self, Set<UUID>.self,
    [String: () -> Void].self, Never.self,
  ]

  @Test func aCastGivesWhatSwiftsOwnDoes() {
    for type: Any.Type in types {
      #expect(Conformances.cast(type, to: (any Named.Type).self)?.name == (type as? any Named.Type)?.name, "\(type)")
      #expect(Conformances.includes(type, (any Equatable.Type).self) == (type is any Equatable.Type), "\(type)")
      #expect(Conformances.includes(type, (any Decodable.Type).self) == (type is any Decodable.Type), "\(type)")
      #expect(Conformances.includes(type, (any Collection.Type).self) == (type is any Collection.Type), "\(type)")
    }
  }

  @Test func aConditionalConformanceCanBeUsed() throws {
    func areEqual<Value: Equatable>(_ type: Value.Type, _ first: Any, _ second: Any) -> Bool {
      first as? Value == second as? Value
    }
    let type: any Equatable.Type = try #require(Conformances.cast([[String: Int8]].self, to: (any Equatable.Type).self))
    let answers: [Bool] = [Int8(1), 2].map { areEqual(type, [["a": Int8(1)]], [["a": $0]]) }
    #expect(answers == [true, false])
  }
}
