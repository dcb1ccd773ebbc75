import SwiftUI
import Testing
import TrellisTesting

@MainActor
struct ListCostTests {
  private struct Note: Identifiable, Hashable {
    let id: Int
    var title: String
  }

  private struct NoteRow: View {
    let note: Note

    var body: some View { Label(note.title, systemImage: "doc") }
  }

  private func notes(_ count: Int) -> Box<[Note]> { Box((0..<count).map { Note(id: $0, title: "Note \($0)") }) }

  private func costs(rows count: Int) throws -> [TestHost.UpdateStatistics] {
    let (notes, chosen): (Box<[Note]>, Box<Int?>) = (notes(count), Box(nil))
    let host: TestHost = show {
      List(selection: chosen.binding) { ForEach(notes.value) { NoteRow(note: $0) }.onDelete { _ in } }
    }
    var costs: [TestHost.UpdateStatistics] = [host.lastUpdate]
    try host.tap("Note 1")
    costs.append(host.lastUpdate)
    host.press(.downArrow)
    costs.append(host.lastUpdate)
    notes.value[3].title = "Changed"
    host.update()
    costs.append(host.lastUpdate)
    #expect(host.texts.contains("Changed") && host.lastUpdate.bodiesRun == 2)
    host.press(.end)
    costs.append(host.lastUpdate)
    #expect(chosen.value == count - 1 && host.texts.last == "Note \(count - 1)")
    return costs
  }

  @Test func aLongListCostsWhatAShortOneDoes() throws {
    let (short, long): ([TestHost.UpdateStatistics], [TestHost.UpdateStatistics]) = (
      try costs(rows: 100), try costs(rows: 100_000)
    )
    #expect(short == long)
  }

  @Test func aStackAroundAListLaysOutNoMoreRows() {
    let list: some View = List(0..<1000) { Text("Row \($0)") }
    let alone: Int = show { list }.viewGraph.services.measurements
    let stacked: Int = show {
      HStack {
        Text("Beside")
        list
      }
    }.viewGraph.services.measurements
    #expect(stacked < alone + 20)
  }

  @Test func selectingAllBuildsFewRows() {
    let (notes, ids, whole): (Box<[Note]>, Box<Set<Int>>, Box<Set<Note>>) = (notes(5000), Box([]), Box([]))
    let hosts: [TestHost] = [
      show { List(notes.value, selection: ids.binding) { NoteRow(note: $0) } },
      show { List(notes.value, selection: whole.binding) { NoteRow(note: $0).tag($0) } },
    ]
    for host: TestHost in hosts {
      host.press(.tab)
      host.press("a", modifiers: .control)
      #expect(host.lastUpdate.bodiesRun < 5)
    }
    #expect(ids.value == Set(0..<5000) && whole.value == Set(notes.value))
  }

  @Test func selectingAllLeavesOutRowsThatAreAbsentOrDisabled() {
    let (chosen, appeared): (Box<Set<Int>>, Box<Set<Int>>) = (Box([]), Box([]))
    let host: TestHost = show {
      List(selection: chosen.binding) {
        ForEach(0..<40) { number in
          if number != 30 { Text("Row \(number)").onAppear { appeared.value.insert(number) } }
        }
        ForEach(40..<80, id: \.self) { Text("Row \($0)").selectionDisabled($0 == 60) }
      }
    }
    host.press(.tab)
    host.press("a", modifiers: .control)
    #expect(chosen.value == Set(0..<80).subtracting([30, 60]))
    #expect(appeared.value.count < 10)
  }

  @Test func aReaderScrollsToARow() throws {
    let host: TestHost = show {
      ScrollViewReader { proxy in
        VStack(spacing: 0) {
          List(0..<100_000) { Text("Row \($0)") }
          Button("Go") { proxy.scrollTo(50_000, anchor: .top) }
        }
      }
    }
    try host.tap("Go")
    #expect(host.texts.first == "Row 50,000")
    #expect(try host.frame(of: "Row 50,000").minY == 0)
  }
}
