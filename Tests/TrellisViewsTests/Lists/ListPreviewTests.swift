import SwiftUI
import Testing
import TrellisTesting

/// What a list learns from the values of rows that it does not build.
@MainActor
struct ListPreviewTests {
  private struct Filtered: View {
    let number: Int
    let divisor: Box<Int>

    var body: some View { if number.isMultiple(of: divisor.value) { Text(verbatim: "Row \(number)") } }
  }

  private struct Stateful: View {
    let number: Int
    @Environment(\.lineSpacing) private var divisor: CGFloat

    var body: some View { if number.isMultiple(of: Int(divisor)) { Text(verbatim: "Row \(number)") } }
  }

  private let chosen: Box<Set<Int>> = Box([])

  /// Returns how many attributes it visits.
  private func selectAll(@ViewBuilder _ rows: @escaping () -> some View) -> Int {
    chosen.value = []
    let host: TestHost = show { [chosen] in List(selection: chosen.binding, content: rows) }
    host.press(.tab)
    host.press("a", modifiers: .control)
    return host.lastUpdate.attributesVisited
  }

  @Test func selectingAllFollowsIfsWithoutBuildingRows() {
    func visits(count: Int) -> [Int] {
      let direct: Int = selectAll {
        ForEach(0..<count, id: \.self) { number in
          if number == 50 { Text("Other").tag(-1) } else if number.isMultiple(of: 3) { Text("Row") }
        }
      }
      #expect(chosen.value == Set(stride(from: 0, to: count, by: 3)).union([-1]))
      let inBody: Int = selectAll { [two = Box(2)] in
        ForEach(0..<count, id: \.self) { Filtered(number: $0, divisor: two) }
      }
      #expect(chosen.value == Set(stride(from: 0, to: count, by: 2)))
      return [direct, inBody]
    }
    #expect(visits(count: 300) == visits(count: 3000))
  }

  @Test func aBodyThatReadsItsEnvironmentIsAsked() {
    _ = selectAll { ForEach(0..<200, id: \.self) { Stateful(number: $0) }.lineSpacing(5) }
    #expect(chosen.value == Set(stride(from: 0, to: 200, by: 5)))
  }

  @Test func selectingAllBuildsNoRowOfMostSections() {
    func visits(sections: Int) -> Int {
      let visits: Int = selectAll {
        ForEach(0..<sections, id: \.self) { section in
          Section("Section") {
            ForEach(section * 10..<section * 10 + 10, id: \.self) { Text("Row \($0)") }.onDelete { _ in }
          }
        }
      }
      #expect(chosen.value == Set(0..<sections * 10))
      return visits
    }
    // Each section is looked up in a rule, and so is its header.
    #expect(visits(sections: 210) - visits(sections: 10) <= 2 * 200)
  }

  @Test func eachSectionKeepsItsOwnRestrictionsAndTags() {
    _ = selectAll {
      ForEach([0, 10, 20], id: \.self) { start in
        Section { ForEach(start..<start + 10, id: \.self) { Text("Row \($0)") } }.selectionDisabled(start == 10)
      }
    }
    #expect(chosen.value == Set(0..<30).subtracting(10..<20))
    _ = selectAll {
      ForEach([0, 10], id: \.self) { start in Section { ForEach(start..<start + 10) { Text("Row \($0)") } } }
    }
    #expect(chosen.value == Set(0..<10))
  }

  @Test func deletingAllGivesEachSectionItsOwnOffsets() {
    let groups: Box<[[Int]]> = Box([Array(0..<40), Array(40..<80), Array(80..<120)])
    let host: TestHost = show { [chosen] in
      List(selection: chosen.binding) {
        ForEach(0..<3) { group in
          Section("Group") {
            ForEach(groups.value[group], id: \.self) { if $0 % 50 != 49 { Text("Row \($0)") } }
              .onDelete { groups.value[group].remove(atOffsets: $0) }
          }
        }
      }
    }
    host.press([.tab, .downArrow])
    host.press("a", modifiers: .control)
    host.press(.delete)
    #expect(groups.value == [[], [49], [99]])
  }

  @Test func aFilterBuildsNoRowThatItHides() {
    let divisor: Box<Int> = Box(4000)
    let host: TestHost = show { List(0..<10_000, id: \.self) { Filtered(number: $0, divisor: divisor) } }
    #expect(host.texts == ["Row 0", "Row 4000", "Row 8000"])
    #expect(host.lastUpdate.attributesVisited < 3000)
    divisor.value = 1
    host.update()
    #expect(host.texts.prefix(2) == ["Row 0", "Row 1"])
    #expect(host.lastUpdate.attributesVisited < 5000)
    #expect(host.lastUpdate.bodiesRun < 300)
  }

  @Test func aFilteredListAgreesWithAFreshOne() {
    var random: EditGenerator = EditGenerator(state: 4)
    let numbers: Box<[Int]> = Box(Array(0..<400))
    let divisor: Box<Int> = Box(1)
    func list() -> TestHost {
      let rows: some View = Live { List(numbers.value, id: \.self) { Filtered(number: $0, divisor: divisor) } }
      return TestHost(rows, size: CGSize(width: 200, height: 400), tracing: false)
    }
    let host: TestHost = list()
    for _ in 0..<24 {
      if Bool.random(using: &random) {
        divisor.value = [1, 7, 90, 150].randomElement(using: &random) ?? 1
      } else {
        numbers.value = (0..<400).shuffled(using: &random).dropLast(Int.random(in: 0..<350, using: &random))
      }
      host.update()
      #expect(host.texts == list().texts)
    }
  }
}
