import SwiftUI
import Testing
import TrellisTesting

@MainActor @Suite struct DisplayListTests {
  @Test func anItemKeepsItsIdentityAndChangesVersionOnlyWithItsContent() {
    let word: Driver<String> = Driver("aa")
    let host: TestHost = show {
      Driven(word) { word in
        HStack {
          Text(word)
          Text("same")
        }
        .fixedSize()
      }
    }
    let before: [DisplayItem] = host.items
    word.set("bbbb", in: host)
    let after: [DisplayItem] = host.items
    #expect(after.map(\.identity) == before.map(\.identity))
    #expect(zip(before, after).map { $0.version == $1.version } == [false, true])
    #expect(after[1].frame.minX == before[1].frame.minX + 8)
  }

  @Test func damageCoversOnlyWhatChanged() {
    let words: Driver<[String]> = Driver(["aa", "bb"])
    let host: TestHost = show {
      Driven(words) { words in ForEach(words.indices, id: \.self) { Text(words[$0]) } }
    }
    #expect(host.viewGraph.nextFrame().damage == [rect(0, 0, 300, 200)])
    #expect(host.viewGraph.nextFrame().damage == [])
    words.value = ["aa", "cc"]
    #expect(host.viewGraph.nextFrame().damage == [rect(142, 100, 16, 16)])
  }

  @Test func aLargePartThatMovesIsDamagedAsAWhole() {
    let host: TestHost = show {
      ScrollView { VStack { ForEach(0..<100) { Text("\($0)").frame(maxWidth: .infinity).background(.red) } } }
        .scrollIndicators(.never)
    }
    _ = host.viewGraph.nextFrame()
    host.scroll(by: CGSize(width: 0, height: 10))
    #expect(host.viewGraph.nextFrame().damage == [rect(0, 0, 300, 200)])
  }

  @Test func reorderingLayersIsDamage() {
    let colors: Driver<[Color]> = Driver([.red, .blue])
    let host: TestHost = show { Driven(colors) { colors in ZStack { ForEach(colors, id: \.self) { $0 } } } }
    _ = host.viewGraph.nextFrame()
    colors.value.reverse()
    #expect(host.viewGraph.nextFrame().damage == [rect(0, 0, 300, 200)])
  }

  @Test(arguments: [32, 33, 1025, 1060])
  func anyRowOfALongListCanBePatched(count: Int) throws {
    let host: TestHost = TestHost(
      VStack { ForEach(0..<count) { Counter("r\($0)") } }.fixedSize(), size: CGSize(width: 100, height: 20_000))
    let tapped: Set<Int> = [0, 31, count / 2, count - 1]
    for index in tapped { try host.tap("r\(index)") }
    #expect(host.texts == (0..<count).map { "r\($0) \(tapped.contains($0) ? 1 : 0)" })
  }

  @Test func swappingLayersAroundAnotherDamagesBoth() {
    let widths: Driver<[CGFloat]> = Driver([10, 20, 30])
    let host: TestHost = show {
      Driven(widths) { widths in ZStack { ForEach(widths, id: \.self) { box("", $0).frame(width: 100) } } }
    }
    _ = host.viewGraph.nextFrame()
    widths.value.reverse()
    #expect(Set(host.viewGraph.nextFrame().damage.map(\.width)) == [10, 30])
  }

  @Test func aFrameGivesOnlyTheItemsThatAreAskedFor() {
    let frame: Frame = show { VStack { ForEach(0..<100) { Text("\($0)") } } }.viewGraph.nextFrame()
    #expect(frame.items(touching: rect(0, 101, 300, 2)) == [frame.items[7]])
  }

  @Test func aFrameHoldsOnlyWhatIsVisible() {
    let host: TestHost = show { VStack { ForEach(0..<100) { Text("\($0)") } } }
    #expect(host.viewGraph.nextFrame().items.count == 14)
    #expect(host.texts == (43...56).map(String.init))
  }
}
