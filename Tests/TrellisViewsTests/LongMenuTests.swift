import SwiftUI
import Testing
import TrellisTesting

@MainActor
struct LongMenuTests {
  private struct Name: View {
    let number: Int

    var body: some View { Text(verbatim: "Item \(number)") }
  }

  /// Its tag cannot be known until it is built.
  private struct Shifted: View {
    let number: Int

    var body: some View { Text(verbatim: "Item \(number)").tag(number + 1).padding(0) }
  }

  private struct Tagged: View {
    let number: Int

    var body: some View { Text(verbatim: "Item \(number)").tag(Int?(number)) }
  }

  private let chosen: Box<Int?> = Box(4000)

  private func picker(@ViewBuilder _ options: @escaping () -> some View) -> TestHost {
    show { [chosen] in Picker("Number", selection: chosen.binding, content: options) }
  }

  @Test func aTagOnTheBodyOfAnOptionIsFoundWithoutBuildingTheOthers() throws {
    let host: TestHost = picker { ForEach((0..<5000).map(String.init), id: \.self) { Tagged(number: Int($0) ?? 0) } }
    #expect(try host.value(of: "Number") == "Item 4000")
    #expect(host.lastUpdate.attributesVisited < 1000)
    try host.tap("Number")
    try host.tap("Item 3999")
    #expect(chosen.value == 3999)
  }

  @Test func returnChoosesNothingOnceTheLitItemHasScrolledAway() throws {
    chosen.value = 5
    let host: TestHost = picker { ForEach(0..<300, id: \.self) { Name(number: $0) } }
    try host.tap("Number")
    try host.scroll("Item 7", by: CGSize(width: 0, height: 1200))
    host.press(.return)
    #expect(chosen.value == 5)
  }

  @Test(arguments: [0..<60, 1..<30, 1..<200])
  func arrowsPassItemsThatAreDisabled(disabled: Range<Int>) throws {
    let host: TestHost = show { [chosen] in
      Menu("Open") {
        ForEach(0..<300) { number in Button("Item \(number)") { chosen.value = number }.disabled(disabled ~= number) }
      }
    }
    try host.tap("Open")
    for key: KeyEquivalent in [.downArrow, .downArrow, .upArrow, .return] { host.press(key) }
    let enabled: [Int] = (0..<300).filter { !disabled.contains($0) }
    #expect(chosen.value == enabled[1])
  }

  @Test func aClosedPickerBuildsOnlyItsValue() throws {
    let hosts: [TestHost] = [
      picker { ForEach(0..<5000, id: \.self) { Name(number: $0) } },
      picker {
        Text("None").tag(Int?.none)
        ForEach((0..<5000).map(String.init), id: \.self) { Name(number: Int($0) ?? 0).tag(Int($0)) }
      },
      picker {
        ForEach([0, 2500], id: \.self) { start in
          Section("From \(start)") { ForEach(start..<start + 2500, id: \.self) { Name(number: $0).tag($0) } }
        }
      },
    ]
    for host: TestHost in hosts {
      #expect(host.lastUpdate.bodiesRun < 5)
      #expect(try host.value(of: "Number") == "Item 4000")
    }
    chosen.value = nil
    hosts[1].update()
    #expect(try hosts[1].value(of: "Number") == "None")
    #expect(hosts[1].diagnostics.isEmpty)
  }

  @Test func onlyABuiltOptionIsBelieved() throws {
    chosen.value = 120
    let host: TestHost = picker { ForEach(0..<150, id: \.self) { Shifted(number: $0) } }
    #expect(try host.value(of: "Number") == "Item 119")
    chosen.value = 0
    host.update()
    #expect(host.diagnostics.count == 1)
  }

  @Test func aPickerOpensAtItsSelectionAndTheArrowsGoOn() throws {
    let host: TestHost = picker { ForEach(0..<5000, id: \.self) { Name(number: $0).tag($0) } }
    try host.tap("Number")
    #expect(host.lastUpdate.bodiesRun < 60)
    #expect(host.texts.contains("Item 3999"))
    host.press(Array(repeating: .upArrow, count: 40) + [.downArrow, .return])
    #expect(chosen.value == 3961)
  }

  @Test func aPickerInAMenuIsScrolledToOnlyAtFirst() throws {
    let host: TestHost = show { [chosen] in
      Menu("Go") {
        Button("First") {}
        Picker("Number", selection: chosen.binding) { ForEach(0..<5000, id: \.self) { Name(number: $0).tag($0) } }
      }
    }
    try host.tap("Go")
    let frame: CGRect = try host.frame(of: "Item 4000")
    #expect(host.viewGraph.bounds.contains(frame))
    let point: CGPoint = CGPoint(x: frame.midX, y: 96)
    for distance: CGFloat in [330, 330, -330, -330] { host.scroll(at: point, by: CGSize(width: 0, height: distance)) }
    #expect(try host.frame(of: "Item 4000") == frame)
  }

  @Test(arguments: themes)
  func aMenuCostsWhatIsInSight(theme: TestHost.Theme) throws {
    func visits(count: Int) throws -> [Int] {
      let host: TestHost = show(theme) { [chosen] in
        Menu("Go") { ForEach(0..<count, id: \.self) { number in Button("Item \(number)") { chosen.value = number } } }
      }
      let closed: Int = host.lastUpdate.attributesVisited
      try host.tap("Go")
      let open: Int = host.lastUpdate.attributesVisited
      host.press(Array(repeating: .downArrow, count: 30) + [.return])
      #expect(chosen.value == 30)
      return [closed, open]
    }
    #expect(try visits(count: 200) == visits(count: 5000))
  }

  @Test(arguments: themes)
  func aLongMenuIsLaidOutAsAShortOne(theme: TestHost.Theme) throws {
    func frames(count: Int) throws -> [CGRect] {
      let menu: some View = Color.clear.contextMenu {
        Divider()
        Button("One") {}
        Divider()
        Section("Two") { Button("Three") {} }
        Section { Button("Four") {} }
        ForEach(0..<count, id: \.self) { Button("Item \($0)") {} }
      }
      let host: TestHost = TestHost(menu, size: CGSize(width: 320, height: 240), theme: theme)
      host.viewGraph.send(.secondaryClick(CGPoint(x: 16, y: 16)))
      host.update()
      return try ["One", "Two", "Three", "Four", "Item 0"].map(host.frame(of:))
    }
    #expect(try frames(count: 30) == frames(count: 300))
  }

  @Test func shortcutsWorkWhileALongMenuIsClosed() {
    let host: TestHost = show { [chosen] in
      Menu("Go") {
        ForEach(0..<5000, id: \.self) { number in Button(action: {}, label: { Name(number: number) }) }
        Button("Last") { chosen.value = -1 }.keyboardShortcut("l")
        ForEach(0..<20, id: \.self) { number in
          Button("Key") { chosen.value = number }.keyboardShortcut(number == 17 ? KeyboardShortcut("k") : nil)
        }
      }
    }
    #expect(host.lastUpdate.attributesVisited < 5000)
    host.press("l", modifiers: .control)
    #expect(chosen.value == -1)
    host.press("k", modifiers: .control)
    #expect(chosen.value == 17)
  }
}
