import Foundation
import Testing
import TrellisFoundation

@Suite struct CollatorTests {
  private struct Person {
    let name: String
    let nickname: String?
  }

  private static let pieces: [String] = [
    "a", "A", "b", "c", "h", "e", "é", "e\u{301}", "E", "ô", "o", "ä", "å", "ß", "ss", "ı", "İ", "0", "00", "1", "2",
    "10",
    "٣", "１", " ", "-", "\0", "\u{1}", "\u{301}", "\u{323}", "\u{308}", "\u{200D}", "\u{FFFE}", "\u{FFFF}", "Ａ", "か",
    "カ",
    "ー", "漢", "한", "\u{1112}\u{1161}", "เ", "ก", "\u{F73}", "\u{F71}", "й", "😀", "\u{FDFA}",
  ]

  private func order(ofKeys first: [UInt8], _ second: [UInt8]) -> ComparisonResult {
    if first == second { return .orderedSame }
    return first.lexicographicallyPrecedes(second) ? .orderedAscending : .orderedDescending
  }

  @Test(arguments: ["en_US", "de_DE", "sv_SE", "fr_CA", "cs_CZ", "da_DK", "tr_TR", "ja_JP", "th_TH", "ko_KR", "zh_CN"])
  func keysAgreeWithComparing(locale: String) {
    var generator: SeededGenerator = SeededGenerator(state: 7)
    let plain: [String] = Self.pieces.filter { $0.allSatisfy(\.isASCII) }
    func text(of pieces: [String]) -> String {
      (0..<Int.random(in: 0...3, using: &generator)).compactMap { _ in pieces.randomElement(using: &generator) }
        .joined()
    }
    var wrong: [[String]] = []
    for style: Collator.Style in Collator.Style.allCases {
      let collator: Collator = Collator.of(locale: locale, style: style)
      for round: Int in 0..<4000 {
        let pieces: [String] = round.isMultiple(of: 2) ? plain : Self.pieces
        let prefix: String = text(of: pieces)
        let (first, second): (String, String) = (prefix + text(of: pieces), prefix + text(of: pieces))
        let result: ComparisonResult = collator.compare(first, second)
        let tiesWrongly: Bool = style == .standard && (result == .orderedSame) != (first == second)
        if tiesWrongly || result != order(ofKeys: collator.sortKey(first), collator.sortKey(second)) {
          wrong.append([style.rawValue, first, second])
        }
      }
    }
    #expect(wrong == [])
  }

  @Test func theStandardOrderIsAFileManagers() {
    let names: [String] = ["", "a", "A", "ä", "a2", "a02", "A2", "a10", "b", "b\0", "B", "file 9", "File 10"]
    #expect(names.reversed().sorted(using: .localizedStandard) == names)
    #expect(["a10", "A2", "b", "a2"].sorted(using: .localizedStandard) == ["a2", "A2", "a10", "b"])
    #expect(["a2", "a10"].sorted(using: .localized) == ["a10", "a2"])
    #expect("é".localizedStandardCompare("e\u{301}") == .orderedSame)
    #expect("Émile".localizedCaseInsensitiveCompare("émile") == .orderedSame)
    #expect("emile".localizedCaseInsensitiveCompare("Émile") == .orderedAscending)
  }

  @Test func aLanguageHasItsOwnAlphabet() {
    #expect(Collator.of(locale: "sv_SE", style: .standard).compare("ä", "z") == .orderedDescending)
    #expect(Collator.of(locale: "de_DE", style: .standard).compare("ä", "z") == .orderedAscending)
  }

  @Test func anIdentityFindsOnlyTheSameCollator() {
    let collator: Collator = Collator.of(locale: "sv_SE", style: .standard)
    #expect(Collator.named(collator.identity) === collator)
    #expect(Collator.named("standard 1.0.0.0 sv_SE") == nil)
    #expect(Collator.named("") == nil)
  }

  @Test func aDescriptorGivesItsCollatorOnlyForItsOwnText() {
    let standard: Collator = LocalizedStringComparator.localizedStandard.collator
    var reversed: LocalizedStringComparator = .localizedStandard
    reversed.order = .reverse
    #expect(SortDescriptor(\Person.name).collator(forText: \Person.name) === standard)
    #expect(SortDescriptor(\Person.nickname, order: .reverse).collator(forText: \Person.nickname) === standard)
    #expect(
      SortDescriptor(\Person.nickname, comparator: .localized).collator(forText: \Person.nickname)
        === LocalizedStringComparator.localized.collator)
    #expect(SortDescriptor(\Person.name).collator(forText: \Person.nickname) == nil)
    #expect(SortDescriptor(\Person.name, comparator: .lexical).collator(forText: \Person.name) == nil)
    #expect(SortDescriptor(\Person.name, comparator: reversed).collator(forText: \Person.name) == nil)
    #expect(SortDescriptor(\Person.name.count).collator(forText: \Person.name.count) == nil)
  }

  @Test func optionalStringsSortWithNilFirst() {
    let people: [Person] = ["b10", nil, "B2", "a"].map { Person(name: "", nickname: $0) }
    let spellings: [SortDescriptor<Person>] = [
      .init(\.nickname), SortDescriptor(\.nickname, comparator: .localizedStandard),
      SortDescriptor(\.nickname, comparator: String.StandardComparator.localizedStandard, order: .forward),
    ]
    for descriptor: SortDescriptor<Person> in spellings {
      #expect(people.sorted(using: descriptor).map(\.nickname) == [nil, "a", "B2", "b10"])
    }
    #expect(
      people.sorted(using: SortDescriptor(\.nickname, order: .reverse)).map(\.nickname) == ["b10", "B2", "a", nil])
    #expect(
      people.sorted(using: SortDescriptor(\.nickname, comparator: .lexical)).map(\.nickname) == [nil, "B2", "a", "b10"])
  }
}
