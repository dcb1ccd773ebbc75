import SwiftUI
import Testing
import TrellisTesting

extension ContainerValues {
  @Entry fileprivate var rank: Int = 0
}

extension EnvironmentValues {
  @Entry fileprivate var word: String = "none"
  @Entry fileprivate var other: String = "none"
}

@MainActor @Suite struct SubviewTests {
  private struct Pair: View {
    var body: some View {
      Text("first")
      Text("second").containerValue(\.rank, 2).padding()
    }
  }

  private struct Words: View {
    @Environment(\.word) var word: String
    @Environment(\.other) var other: String

    var body: some View { Text("\(word) \(other)") }
  }

  private struct ByRank: Layout {
    func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout ()) -> CGSize {
      CGSize(width: subviews.map(\.containerValues.rank).reduce(0, +), height: 10)
    }

    func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout ()) {}
  }

  @Test func contentIsFlattenedAndItsValuesAreRead() {
    let host: TestHost = show {
      ForEach(
        subviews: Group {
          Pair()
          if false { Text("never") }
          ForEach(["a"], id: \.self) { Text($0) }.containerValue(\.rank, 5)
          AnyView(Button("b") {}.tag("tagged").id(1).padding())
        }
      ) { subview in
        HStack {
          subview
          Text("\(subview.containerValues.rank) \(subview.containerValues.tag(for: String.self) ?? "-")")
        }
      }
    }
    #expect(host.texts == ["first", "0 -", "second", "2 -", "a", "5 a", "b", "0 tagged"])
  }

  @Test func aSubviewCanBeShownTwiceOrNotAtAll() throws {
    let log: Log = Log()
    let content: some View = ForEach(["a", "b", "c"], id: \.self) { name in Counter(name).onAppear { log.add(name) } }
    let host: TestHost = show {
      Group(subviews: content) { subviews in
        subviews.last
        subviews[1...]
      }
    }
    #expect(host.texts == ["c 0", "b 0", "c 0"] && log.take().sorted() == ["b", "c", "c"])
  }

  @Test func itHasItsOwnModifiersAndTheEnvironmentOfItsPlace() throws {
    let content: some View = ForEach(0..<1) { _ in Words() }.environment(\.word, "own").frame(width: 120)
      .accessibilityIdentifier("it")
    let host: TestHost = show {
      Group(subviews: content) { $0.environment(\.word, "place").environment(\.other, "place") }
    }
    #expect(try host.texts == ["own place"] && host.widths("it") == [120])
  }

  @Test func stateFollowsTheDataAndRemovedRowsNeverRun() throws {
    let names: Driver<[String]> = Driver(["a", "b", "c"])
    let host: TestHost = show {
      Driven(names) { names in
        Group(subviews: ForEach(names, id: \.self) { Counter($0) }) { subviews in
          GeometryReader { _ in VStack { ForEach(subviews.reversed()) { $0 } } }
        }
      }
    }
    try host.tap("b")
    #expect(host.lastUpdate.bodiesRun == 1)
    names.set(["d", "b"], in: host)
    #expect(host.texts == ["b 1", "d 0"])
    withAnimation { names.value = [] }
    host.rest()
    #expect(host.texts == [] && host.diagnostics.isEmpty)
  }

  @Test func subviewsThatAreShownByIndexOrKeptInStateSurviveRemovals() {
    let (count, kept): (Driver<Int>, Driver<[Subview]>) = (Driver(3), Driver([]))
    let host: TestHost = show {
      Driven(count) { count in
        Group(subviews: ForEach(0..<count, id: \.self) { Text("\($0) of \(count)") }) { subviews in
          ForEach(subviews.indices, id: \.self) { subviews[$0] }
          Driven(kept) { ForEach($0) { $0 } }
          Color.clear.onAppear { kept.value = [subviews[2]] }
        }
      }
    }
    #expect(host.texts == ["0 of 3", "1 of 3", "2 of 3", "2 of 3"])
    count.set(1, in: host)
    #expect(host.texts == ["0 of 1"])
  }

  @Test func aLazyStackBuildsOnlyTheSubviewsInSight() {
    let host: TestHost = show {
      ScrollView { LazyVStack { ForEach(subviews: ForEach(0..<2000) { Counter("\($0)") }) { $0.frame(height: 50) } } }
    }
    #expect(host.texts.count == 4 && host.lastUpdate.bodiesRun < 20)
  }

  @Test func sectionsHaveTheirPartsAndLooseViewsFormOne() {
    let content: some View = Group {
      Text("loose")
      Section("Title") { Pair() }.containerValue(\.rank, 7)
      Section {
        Text("last")
      } footer: {
        Text("foot")
      }
    }
    let host: TestHost = show {
      ForEach(sections: content) { section in
        HStack {
          Text("\(section.containerValues.rank) \(section.content.count)")
          section.header
          section.content.first
          section.footer
        }
      }
    }
    #expect(host.texts == ["0 1", "loose", "7 2", "Title", "first", "0 1", "last", "foot"])
  }

  @Test func aLayoutReadsContainerValues() throws {
    let host: TestHost = show {
      ByRank {
        Pair()
        Color.red.containerValue(\.rank, 30)
      }
      .background { box("size", nil, nil) }
    }
    #expect(try host.widths("size") == [32])
  }
}
