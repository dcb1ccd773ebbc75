import SwiftUI
import Testing
import TrellisTesting

@MainActor
struct AssistiveTests {
  private struct Fields: View {
    @AccessibilityFocusState var focus: Int?

    var body: some View {
      Text("one").accessibilityFocused($focus, equals: 1)
      Text("two").accessibilityFocused($focus, equals: 2)
      Button("focus \(focus ?? 0)") { focus = 1 }
    }
  }

  @Test func focusGoesBothWays() throws {
    let host: TestHost = show { Fields() }
    try host.moveAccessibilityFocus(to: "two")
    try host.tap("focus 2")
    #expect(host.accessibilityElements.filter(\.isFocused).map(\.label) == ["one"])
    try host.moveAccessibilityFocus(to: "focus 1")
    #expect(host.texts.last == "focus 0")
  }

  private struct Fruits: View {
    @Namespace var space: Namespace.ID
    let prepared: Box<[String]>

    var body: some View {
      VStack { ForEach(fruit, id: \.self) { Text($0).accessibilityRotorEntry(id: $0, in: space) } }
        .accessibilityElement(children: .contain)
        .accessibilityRotor("Long") {
          ForEach(fruit, id: \.self) { name in
            if name.count > 5 {
              AccessibilityRotorEntry("\(name)!", id: name, in: space) { prepared.value.append(name) }
            }
          }
        }
    }
  }

  @Test func aRotorListsItsEntriesAndLeadsToThem() throws {
    let prepared: Box<[String]> = Box([])
    let host: TestHost = show { Fruits(prepared: prepared) }
    #expect(host.accessibilityRotors == ["Long": ["Banana!", "Cherry!", "Damson!"]])
    #expect(try host.goToRotorEntry("Cherry!", in: "Long")?.label == "Cherry" && prepared.value == ["Cherry"])
    #expect(throws: QueryError.self) { try host.goToRotorEntry("Apple!", in: "Long") }
  }

  @Test func aRotorOfRangesIsNamedByItsText() {
    let text: String = "see this and that"
    let host: TestHost = show { Text(text).accessibilityRotor(.links, textRanges: text.ranges(of: /th../)) }
    #expect(host.accessibilityRotors == ["links": ["this", "that"]])
  }

  @Test func theOutermostCustomContentCounts() throws {
    let key: AccessibilityCustomContentKey = AccessibilityCustomContentKey("Age", id: "age")
    let host: TestHost = show {
      Text("Rex").accessibilityCustomContent(key, "3").accessibilityCustomContent("Breed", "Pug", importance: .high)
        .accessibilityCustomContent(key, "4").speechSpellsOutCharacters().accessibilityInputLabels(["Dog"])
    }
    let element: AccessibilityElement = try host.accessibilityElement("Rex")
    #expect(
      element.customContent.map { "\($0.label) \($0.value) \($0.importance)" } == ["Age 4 default", "Breed Pug high"])
    #expect(element.speechHints == [.spellsOut(true)] && element.inputLabels == ["Dog"])
  }

  @Test func sortPriorityChangesTheOrderOfReading() {
    let host: TestHost = show {
      VStack {
        Text("a")
        Text("b").accessibilitySortPriority(1)
        Text("c")
      }
    }
    #expect(host.accessibilityElements.map(\.label) == ["b", "a", "c"])
  }

  private struct Pair: View {
    @Namespace var space: Namespace.ID

    var body: some View {
      Text("Name").accessibilityLabeledPair(role: .label, id: 1, in: space)
      Text("Ada").accessibilityLabeledPair(role: .content, id: 1, in: space)
      Button("Say") { AccessibilityNotification.Announcement("Saved").post() }
    }
  }

  @Test func pairsAndAnnouncementsReachTheHost() throws {
    let host: TestHost = show { Pair() }
    try host.tap("Say")
    #expect(
      try host.accessibilityElements(relatedTo: "Name").map(\.label) == ["Ada"]
        && host.accessibilityAnnouncements == ["Saved"])
  }

  @Test func scrollAndZoomAreActions() throws {
    let log: Box<[String]> = Box([])
    let host: TestHost = show {
      Text("map").accessibilityScrollAction { log.value.append("\($0)") }.accessibilityZoomAction {
        log.value.append("\($0.direction)")
      }
    }
    for action: String in ["scroll top", "zoom out"] { try host.perform(action, on: "map") }
    #expect(log.value == ["top", "zoomOut"])
  }
}
