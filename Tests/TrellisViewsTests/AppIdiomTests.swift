import SwiftUI
import Testing
import TrellisTesting

/// Things that apps count on, though SwiftUI's documentation does not promise them.
@MainActor
struct AppIdiomTests {
  private struct Tile: Equatable {
    let id: Int
    var isLit: Bool

    static func == (first: Tile, second: Tile) -> Bool { first.id == second.id }
  }

  @Test func aViewOfPlainDataIgnoresItsFieldsEquality() {
    struct Plain: View {
      let tile: Tile?
      var body: some View { Text(tile?.isLit == true ? "lit" : "dark") }
    }
    struct Named: View {
      let name: String
      let tile: Tile
      var body: some View { Text(tile.isLit ? "lit" : "dark") }
    }
    let (isLit, other): (Box<Bool>, Box<Int>) = (Box(false), Box(0))
    let host: TestHost = show {
      let _ = other.value
      Plain(tile: Tile(id: 1, isLit: isLit.value)).padding()
      Named(name: "a", tile: Tile(id: 1, isLit: isLit.value))
    }
    isLit.value = true
    host.update()
    #expect(host.texts == ["lit", "dark"])
    other.value += 1
    host.update()
    #expect(host.lastUpdate.bodiesRun == 1)
  }

  @Test func theTagsOfAConstantRangeAreItsOffsets() throws {
    let index: Box<Int> = Box(2)
    let host: TestHost = show {
      Picker("Guests", selection: index.binding) { ForEach(2..<6) { Text("\($0) people") } }.pickerStyle(.radioGroup)
    }
    #expect(try host.accessibilityElement("4 people").traits.contains(.isSelected))
    try host.tap("2 people")
    #expect(index.value == 0)
  }

  @Test func uiKitsAppearanceHidesTheTabBar() {
    func texts() -> [String] {
      show {
        TabView {
          Tab("Home", systemImage: "house") { Text("Page") }
          Tab(role: .search) { Text("Results") }
        }
      }.texts
    }
    #expect(texts() == ["Page", "Home", "Search"])
    UITabBar.appearance().isHidden = true
    defer { UITabBar.appearance().isHidden = false }
    #expect(texts() == ["Page"])
  }

  @Test func anOlderStylesTintIsTheTint() {
    let older: TestHost = show {
      Toggle("On", isOn: .constant(true)).toggleStyle(SwitchToggleStyle(tint: .red))
      ProgressView(value: 0.5).progressViewStyle(LinearProgressViewStyle(tint: .red))
      ProgressView(value: 0.5).progressViewStyle(CircularProgressViewStyle(tint: .red))
    }
    func newer(_ tint: Color) -> TestHost {
      show {
        Toggle("On", isOn: .constant(true)).toggleStyle(.switch).tint(tint)
        ProgressView(value: 0.5).progressViewStyle(.linear).tint(tint)
        ProgressView(value: 0.5).progressViewStyle(.circular).tint(tint)
      }
    }
    #expect(older.looks == newer(.red).looks && older.looks != newer(.green).looks)
  }

  @Test func sectionsAreAsFarApartAsIsAsked() throws {
    let host: TestHost = showOnPhone {
      List {
        Section { Text("First") }
        Section { Text("Second") }
      }
      .listSectionSpacing(100)
    }
    #expect(try host.frame(of: "Second").midY - host.frame(of: "First").midY == 144)
  }
}
