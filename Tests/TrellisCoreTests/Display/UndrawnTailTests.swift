import SwiftUI
import Testing
import TrellisTesting

@MainActor
struct UndrawnTailTests {
  private func list(_ count: Int, @ViewBuilder row: @escaping (Int) -> some View) -> some View {
    ScrollView(showsIndicators: false) { VStack(spacing: 0) { ForEach(0..<count, id: \.self, content: row) } }
  }

  private func drawnCount(_ host: TestHost) -> Int { host.viewGraph.displayList.items().count }

  private func visibleItems(_ list: DisplayList, in host: TestHost) -> [DisplayItem] {
    list.items(in: host.viewGraph.bounds)
  }

  @Test func rowsFarOutOfSightAreNotDrawn() {
    let host: TestHost = show { list(1000) { index in HStack { Text("\(index)").padding(2) } } }
    #expect(drawnCount(host) == 64)
    host.scroll(by: CGSize(width: 0, height: 20 * 100))
    #expect(drawnCount(host) == 128)
  }

  @Test func aQueryFindsARowThatWasNotDrawn() throws {
    let host: TestHost = show { list(1000) { Text("\($0)") } }
    #expect(try host.frame(of: "999").minY == 999 * 16)
  }

  @Test(arguments: [0, 700, 900, 1030, 5000, 15_800] as [CGFloat])
  func whatIsVisibleIsWhatAFullDrawingShows(offset: CGFloat) {
    let host: TestHost = show { list(1000) { Text("\($0)") } }
    host.scroll(by: CGSize(width: 0, height: offset))
    let partial: [DisplayItem] = visibleItems(host.viewGraph.displayList, in: host)
    #expect(partial.count >= 13)
    #expect(partial == visibleItems(host.viewGraph.completeDisplayList, in: host))
  }

  @Test func aRowThatMayLeaveItsFrameOrTakeInputIsAlwaysDrawn() {
    #expect(drawnCount(show { list(200) { Text("\($0)").offset(y: $0 == 199 ? -3100 : 0) } }) == 200)
    #expect(drawnCount(show { list(200) { Text("\($0)").padding(-1) } }) == 200)
    #expect(drawnCount(show { list(200) { Text("\($0)").onTapGesture {} } }) == 200)
  }

  @Test func aRowChangesBesideAnUndrawnTail() {
    let driver: Driver<String> = Driver("old")
    let host: TestHost = show {
      list(1000) { index in
        if index == 3 { Driven(driver) { Text($0) } } else { Text("\(index)") }
      }
    }
    driver.set("new", in: host)
    #expect(drawnCount(host) == 64)
    #expect(host.texts.prefix(5) == ["0", "1", "2", "new", "4"])
  }
}
