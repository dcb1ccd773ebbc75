import Testing

@testable import TrellisEditing

struct FlagRunTests {
  @Test func everyOffsetHasTheBoundariesOfTheWholeString() {
    let pieces: [String] = ["🇯", "🇵", "🇳🇴🇳🇴🇳🇴", "🇳🇴🇳🇴🇳🇴🇳🇴🇳🇴", "a", "\u{301}", "\u{200D}", "\u{600}", "🇥", "👩"]
    var random: EditGenerator = EditGenerator(state: 8)
    var buffer: TextBuffer = TextBuffer()
    for _ in 0..<60 {
      let start: Int = buffer.scalarStart(Int.random(in: 0...buffer.count, using: &random))
      let end: Int = buffer.scalarStart(min(buffer.count, start + Int.random(in: 0...8, using: &random)))
      buffer.replace(start..<end, with: pieces[Int.random(in: pieces.indices, using: &random)])
      let stops: [Int] = buffer.string.reduce(into: [0]) { $0.append($0[$0.count - 1] + $1.utf8.count) }
      let offsets: [Int] = (0..<buffer.count).shuffled(using: &random)
      #expect(offsets.map(buffer.characterStart) == offsets.map { offset in stops.last { $0 <= offset } })
      #expect(offsets.map(buffer.next) == offsets.map { offset in stops.first { $0 > offset } })
    }
  }

  @Test func aLongRowIsCountedOnce() {
    var model: EditingModel = EditingModel("go " + String(repeating: "🇳🇴", count: 5000))
    model.move(by: .word, forward: false, extending: false)
    #expect(model.selection.head == 0)
    #expect(model.buffer.flags.steps < 10_050)
    model.move(by: .document, forward: true, extending: false)
    model.delete(by: .character, forward: false)
    #expect(model.selection.head == 3 + 4999 * 8)
    #expect(model.buffer.flags.steps < 10)
    #expect(model.buffer.context(of: model.buffer.count - 1).count == 2)
  }
}
