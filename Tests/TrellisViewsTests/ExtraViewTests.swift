import SwiftUI
import Testing
import TrellisTesting

struct SavedPage: Codable, Hashable {
  let number: Int
}

@MainActor
struct ExtraViewTests {
  @Test func aPathIsSavedAndRestored() throws {
    var path: NavigationPath = NavigationPath([1])
    path.append("two")
    path.append(SavedPage(number: 3))
    let data: Data = try JSONEncoder().encode(#require(path.codable))
    #expect(try NavigationPath(JSONDecoder().decode(NavigationPath.CodableRepresentation.self, from: data)) == path)
    path.append(Axis.vertical)
    #expect(path.codable == nil)
    for damaged in [#"["3Old4PageV", "{}"]"#, #"["Si"]"#, #"["\u0001abcd", "1"]"#] {
      #expect(throws: DecodingError.self) {
        try JSONDecoder().decode(NavigationPath.CodableRepresentation.self, from: Data(damaged.utf8))
      }
    }
  }

  @Test func aPathThatNamesGeometryInItsFormerModuleStillOpens() throws {
    let saved: [String] = ["11TrellisCore5AngleV", #"{"radians":2}"#, "Say11TrellisCore5AngleVG", #"[{"radians":1}]"#]
    var expected: NavigationPath = NavigationPath()
    expected.append(Angle(radians: 2))
    expected.append([Angle(radians: 1)])
    let data: Data = try JSONEncoder().encode(saved)
    #expect(try NavigationPath(JSONDecoder().decode(NavigationPath.CodableRepresentation.self, from: data)) == expected)
  }

  @Test(arguments: themes)
  func aShareLinkCopiesAndMails(theme: TestHost.Theme) throws {
    let host: TestHost = show(theme) { ShareLink(item: "a&b", subject: Text("Hi")) }
    for action in ["Copy", "Email"] {
      try host.tap("Share…")
      try host.tap(action)
    }
    #expect(host.pasteboard == "a&b")
    #expect(host.openedURLs.map(\.absoluteString) == ["mailto:?subject=Hi&body=a%26b"])
  }

  @Test func anInspectorTakesItsWidth() throws {
    let isShown: Box<Bool> = Box(false)
    let host: TestHost = show {
      Text("Main").inspector(isPresented: isShown.binding) {
        Color.red.accessibilityIdentifier("column").inspectorColumnWidth(100)
      }
    }
    #expect(try host.frame(of: "Main").midX == 160)
    isShown.value = true
    host.update()
    #expect(try host.frame(of: "column") == CGRect(x: 220, y: 0, width: 100, height: 192))
  }

  @Test func keysReachTheirCommands() {
    let log: Box<[String]> = Box([])
    let host: TestHost = show {
      Text("Board").focusable().onMoveCommand { log.value.append("\($0)") }.onDeleteCommand {
        log.value.append("delete")
      }
    }
    host.press([.leftArrow, "a", .downArrow, .delete])
    #expect(log.value == ["left", "down", "delete"])
  }

  @Test func aTitleIsEdited() throws {
    let title: Box<String> = Box("")
    let host: TestHost = show { NavigationStack { Text("Page").navigationTitle(title.binding) } }
    try host.type("Plans", into: "Title")
    #expect(title.value == "Plans")
  }

  @Test func aGlassButtonActs() throws {
    let count: Box<Int> = Box(0)
    let host: TestHost = show { Button(role: .close) { count.value += 1 }.buttonStyle(.glass) }
    try host.tap("Close")
    #expect(count.value == 1)
    #expect(
      show { Text("a").glassEffect(.identity) }.looks.count == 1 && show { Text("a").glassEffect() }.looks.count > 1)
  }
}
