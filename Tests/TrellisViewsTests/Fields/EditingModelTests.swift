import Testing
import TrellisEditing

struct EditGenerator: RandomNumberGenerator {
  var state: UInt64

  mutating func next() -> UInt64 {
    state = state &* 6_364_136_223_846_793_005 &+ 1_442_695_040_888_963_407
    return state ^ state >> 32
  }
}

struct EditingModelTests {
  /// The same editing, done the slow way: by the list of all the boundaries between characters.
  private struct Naive {
    var bytes: [UInt8] = []
    var anchor: Int = 0
    var head: Int = 0

    var characters: [Character] { Array(String(decoding: bytes, as: UTF8.self)) }
    var stops: [Int] { characters.reduce(into: [0]) { $0.append($0[$0.count - 1] + $1.utf8.count) } }
    var range: Range<Int> { min(anchor, head)..<max(anchor, head) }

    func reach(_ unit: EditingModel.Unit, forward: Bool) -> Int {
      let (characters, stops): ([Character], [Int]) = (characters, stops)
      let index: Int = stops.count { $0 < head }
      let ahead: [Character] = forward ? Array(characters[index...]) : characters[..<index].reversed()
      let left: Int =
        switch unit {
        case .character: ahead.dropFirst().count
        case .word: ahead.drop { !$0.isLetter }.drop(while: \.isLetter).count
        case .document: 0
        }
      return stops[forward ? characters.count - left : left]
    }

    mutating func replace(_ range: Range<Int>, with text: String) {
      bytes.replaceSubrange(range, with: text.utf8)
      let end: Int = range.lowerBound + text.utf8.count
      head = (text.isEmpty ? stops.last { $0 <= end } : stops.first { $0 >= end }) ?? -1
      anchor = head
    }
  }

  @Test(arguments: 1...6 as ClosedRange<UInt64>)
  func randomEditsAgreeWithANaiveStringAndAllUndo(seed: UInt64) {
    let pieces: [String] = ["a", "bc", " ", ",", "\n", "\r", "é", "\u{301}", "中", "🇯", "🇵", "👩", "\u{200D}", "ᄒ", "ᅡ"]
    var random: EditGenerator = EditGenerator(state: seed)
    var (model, naive): (EditingModel, Naive) = (EditingModel(), Naive())
    var versions: Set<[UInt8]> = [[]]
    func flip() -> Bool { Bool.random(using: &random) }
    for _ in 0..<400 {
      let unit: EditingModel.Unit = [.character, .character, .character, .word, .word, .document][
        Int.random(in: 0..<6, using: &random)]
      let (forward, extending): (Bool, Bool) = (flip(), flip() && flip())
      switch Int.random(in: 0..<12, using: &random) {
      case 0..<7:
        let text: String = pieces[Int.random(in: pieces.indices, using: &random)]
        model.insert(text, isTyped: flip())
        naive.replace(naive.range, with: text)
      case 7:
        model.delete(by: unit, forward: forward)
        let end: Int = naive.range.isEmpty ? naive.reach(unit, forward: forward) : naive.anchor
        naive.replace(min(end, naive.head)..<max(end, naive.head), with: "")
      case 8, 9:
        model.move(by: unit, forward: forward, extending: extending)
        let collapses: Bool = unit == .character && !extending && !naive.range.isEmpty
        naive.head =
          collapses ? (forward ? naive.range.upperBound : naive.range.lowerBound) : naive.reach(unit, forward: forward)
        if !extending { naive.anchor = naive.head }
      case 10:
        let offset: Int = Int.random(in: 0...naive.bytes.count, using: &random)
        model.move(to: offset, extending: false)
        naive.head = naive.stops.last { $0 <= offset } ?? -1
        naive.anchor = naive.head
      default:
        // What the app makes of an edit is undone with it.
        model.insert("!", isTyped: false)
        naive.replace(naive.range, with: "!")
        naive.bytes.insert(contentsOf: "#".utf8, at: 0)
        model.adopt(String(decoding: naive.bytes, as: UTF8.self), isReply: true)
        naive.head = naive.stops.first { $0 > naive.head } ?? -1
        naive.anchor = naive.head
      }
      versions.insert(naive.bytes)
      #expect(Array(model.buffer.string.utf8) == naive.bytes)
      #expect([model.selection.anchor, model.selection.head] == [naive.anchor, naive.head])
    }
    for _ in 0..<400 {
      model.undo()
      #expect(versions.contains(Array(model.buffer.string.utf8)))
    }
    #expect(model.buffer.string == "")
    for _ in 0..<400 { model.redo() }
    #expect(Array(model.buffer.string.utf8) == naive.bytes)
  }
}
