import SwiftUI
import Testing
import TrellisTesting

@MainActor @Suite struct LazyStackTests {
  private let log: Log = Log()

  private func down(_ distance: CGFloat) -> CGSize { CGSize(width: 0, height: distance) }

  private func uneven(_ number: Int) -> some View {
    Text(verbatim: "\(number)").frame(height: CGFloat(16 + abs(number) * 7 % 45)).accessibilityIdentifier("r\(number)")
  }

  @Test func aLazyStackFillsTheBreadthThatItIsOffered() throws {
    #expect(
      try show { LazyVStack { box("a", 10) }.accessibilityIdentifier("v") }.frame(of: "v") == rect(0, 95, 300, 10))
    let host: TestHost = show { LazyHStack(alignment: .bottom) { ForEach(["a", "b"], id: \.self) { box($0, 10) } } }
    #expect(try host.frames("a", "b") == [rect(136, 190, 10, 10), rect(154, 190, 10, 10)])
  }

  @Test(arguments: [0.1, 7.3, 1 / 3] as [CGFloat])
  func fractionalLengthsSettleOnTheWayBackToTheStart(spacing: CGFloat) throws {
    let host: TestHost = show { ScrollView { LazyVStack(spacing: spacing) { ForEach(0..<200) { uneven($0) } } } }
    for distance: CGFloat in Array(repeating: 47, count: 30) + Array(repeating: -13, count: 110) {
      host.scroll(by: down(distance))
    }
    #expect(host.diagnostics == [])
    #expect(try host.frame(of: "r0").minY.magnitude < 0.001)
  }

  @Test func aMillionRowsCostWhatAThousandDo() {
    struct Row: View {
      let number: Int
      @State private var taps: Int = 0
      var body: some View { Text(verbatim: "\(number)") }
    }
    let costs: [[Int]] = [1000, 1_000_000].map { (count: Int) in
      let host: TestHost = show { ScrollView { LazyVStack { ForEach(0..<count, id: \.self) { Row(number: $0) } } } }
      var costs: [Int] = [host.lastUpdate.attributesVisited, host.lastUpdate.bodiesRun]
      for distance in [16, CGFloat(count * 8)] {
        host.scroll(by: down(distance))
        costs += [
          host.lastUpdate.attributesVisited, host.lastUpdate.bodiesRun, host.viewGraph.graph.counters.attributes,
        ]
      }
      #expect(host.texts.first == "\(count / 2 + 1)")
      host.press(.end)
      #expect(host.texts.last == "\(count - 1)")
      return costs
    }
    #expect(costs[0] == costs[1])
    #expect(costs[0][1] < 20)
  }

  @Test func rowsAndPlainChildrenAppearAndDisappearAsTheyScroll() {
    let host: TestHost = show {
      ScrollView {
        LazyVStack {
          ForEach(0..<100) { number in
            if number.isMultiple(of: 2) {
              Text(verbatim: "\(number)").onAppear { if number == 0 { log.add("+0") } }.onDisappear {
                if number == 0 { log.add("-0") }
              }
            }
          }
          Text("more").onAppear { log.add("+more") }
        }
      }
    }
    #expect(log.take() == ["+0"])
    host.press(.end)
    #expect(log.take() == ["+more", "-0"])
    host.press(.home)
    #expect(log.take() == ["+0"])
  }

  @Test func aRowKeepsItsStateAndNothingElseUntilItsElementGoes() throws {
    struct Row: View {
      let name: String
      @StateObject private var store: Store = Store()
      var body: some View {
        HStack {
          Text("\(name) object \(store.first)").onTapGesture { store.first += 1 }
          if name == "0" { ForEach(["x", "y"], id: \.self) { Counter($0) } }
        }
      }
    }
    let names: Driver<[String]> = Driver((0..<200).map(String.init))
    let host: TestHost = show {
      ScrollView { LazyVStack { Driven(names) { ForEach($0, id: \.self) { Row(name: $0) } } } }
    }
    try host.tap("0 object 0")
    try host.tap("y")
    let attributes: Int = host.attributesOtherThanDrawings
    host.press(.end)
    host.press(.home)
    #expect(host.texts.prefix(3) == ["0 object 1", "x 0", "y 1"])
    #expect(host.attributesOtherThanDrawings == attributes)
    try host.tap("y")
    #expect(host.texts[2] == "y 2")
    host.press(.end)
    names.set(Array(names.value.dropFirst()), in: host)
    names.set(["0"] + names.value, in: host)
    host.press(.home)
    #expect(host.texts.prefix(3) == ["0 object 0", "x 0", "y 0"])
  }

  @Test func contentDoesNotJumpWhenRowsAboveChange() throws {
    let numbers: Driver<[Int]> = Driver(Array(0..<1000))
    let host: TestHost = show {
      ScrollView { LazyVStack { Driven(numbers) { ForEach($0, id: \.self, content: uneven) } } }
    }
    host.scroll(by: down(5000))
    let (texts, frame): ([String], CGRect) = (host.texts, try host.frame(of: host.texts[1]))
    for change in [Array(-1..<1000), Array(-5000..<1000), Array(100..<1000)] {
      numbers.set(change, in: host)
      #expect(host.texts == texts)
      #expect(try host.frame(of: texts[1]) == frame)
    }
  }

  @Test func scrollingBackThroughUnmeasuredRowsMovesByExactlyTheDistanceAndEndsAtTheTop() throws {
    let host: TestHost = show { ScrollView { LazyVStack(spacing: 3) { ForEach(0..<60, id: \.self, content: uneven) } } }
    host.press(.end)
    #expect(try host.frame(of: "r59").maxY == 200)
    var moves: [CGFloat] = []
    for _ in 0..<200 {
      let row: String = "r" + host.texts[0]
      let before: CGFloat = try host.frame(of: row).minY
      host.scroll(by: down(-25))
      moves.append(try host.frame(of: row).minY - before)
    }
    #expect(moves.filter { abs($0) > 0.001 }.dropLast().allSatisfy { abs($0 - 25) < 0.001 })
    #expect(try host.frame(of: "r0").minY == 0)
  }

  @Test func aRowInsertedAtTheVisibleStartIsShown() {
    let numbers: Driver<[Int]> = Driver(Array(1..<100))
    let host: TestHost = show {
      ScrollView { LazyVStack { Driven(numbers) { ForEach($0, id: \.self) { Text("\($0)") } } } }
    }
    numbers.set(Array(0..<100), in: host)
    #expect(host.texts.first == "0")
  }

  @Test func headersAndFootersArePinnedWhileTheirSectionShows() throws {
    let host: TestHost = show {
      ScrollView {
        LazyVStack(spacing: 0, pinnedViews: [.sectionHeaders, .sectionFooters]) {
          ForEach(["a", "b", "c"], id: \.self) { name in
            Section {
              ForEach(0..<23) { Text("\(name)\($0)").frame(height: 20) }
            } header: {
              box("head \(name)", nil, 20).onAppear { log.add(name) }
            } footer: {
              box("foot \(name)", nil, 20)
            }
          }
        }
      }
    }
    #expect(try host.frames("head a", "foot a").map(\.minY) == [0, 180])
    #expect(log.entries == ["a"])
    host.scroll(by: down(200))
    #expect(try host.frames("head a", "foot a").map(\.minY) == [0, 180])
    host.scroll(by: down(150))
    #expect(try host.frames("head a", "foot a", "head b").map(\.minY) == [0, 130, 150])
    host.scroll(by: down(120))
    #expect(try host.frames("head a", "foot a", "head b", "foot b").map(\.minY) == [-10, 10, 30, 180])
    #expect(host.items.last { $0.frame.width == 300 }?.frame.minY == 180)
  }

  @Test func aHorizontalStackIsLazyFromRightToLeftToo() {
    let host: TestHost = show {
      ScrollView(.horizontal) { LazyHStack(spacing: 0) { ForEach(0..<100_000) { Text("\($0)").frame(width: 100) } } }
        .environment(\.layoutDirection, .rightToLeft)
    }
    host.scroll(by: CGSize(width: -5000, height: 0))
    #expect(host.texts == ["50", "51", "52"])
  }

  @Test(arguments: [Alignment.top, .center, .bottom])
  func withNoScrollViewTheWindowIsStillFilled(alignment: Alignment) throws {
    let host: TestHost = show {
      LazyVStack(spacing: 0) { ForEach(0..<100_000, id: \.self, content: uneven) }.frame(
        height: 200, alignment: alignment)
    }
    let numbers: [Int] = host.texts.compactMap { Int($0) }
    let (first, last): (Int, Int) = try (#require(numbers.first), #require(numbers.last))
    #expect(numbers == Array(first...last))
    #expect(try host.frame(of: "r\(first)").minY < 30 && host.frame(of: "r\(last)").maxY > 170)
    #expect(host.diagnostics == [])
    host.update()
    #expect(host.lastUpdate.attributesVisited == 0)
  }
}
