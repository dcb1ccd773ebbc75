import SwiftUI
import Testing
import TrellisTesting

struct Dismisser: View {
  var title: String = "Close"
  @Environment(\.dismiss) private var dismiss: DismissAction

  var body: some View { Button(title) { dismiss() } }
}

private struct Item: Identifiable {
  let id: String
}

@MainActor
struct PresentationTests {
  private let isShown: Box<Bool> = Box(false)
  private let log: Box<[String]> = Box([])

  private func note(_ text: String) -> Button<Text> { Button(text) { log.value.append(text) } }

  @Test(arguments: themes)
  func aSheetTakesAllInputUntilItIsDismissed(theme: TestHost.Theme) throws {
    let host: TestHost = show(theme) {
      VStack {
        note("Behind").keyboardShortcut("b")
        Spacer()
        Button("Open") { isShown.value = true }
      }
      .sheet(isPresented: isShown.binding, onDismiss: { log.value.append("dismissed") }, content: { Dismisser() })
    }
    try host.tap("Open")
    #expect(host.accessibilityElements.map(\.label) == ["Close"])
    try host.tap("Behind")
    host.press("b", modifiers: .command)
    #expect(log.value.isEmpty)
    try host.tap("Close")
    #expect((isShown.value, host.texts, log.value) == (false, ["Behind", "Open"], ["dismissed"]))
    host.press("b", modifiers: .command)
    #expect(log.value.last == "Behind" && host.diagnostics.isEmpty)
  }

  @Test(arguments: themes)
  func theFocusIsTrappedAndGivenBack(theme: TestHost.Theme) {
    let host: TestHost = show(theme) {
      note("First")
      Button("Open") { isShown.value = true }.sheet(isPresented: isShown.binding) {
        note("A")
        note("B")
      }
    }
    host.press([.tab, .tab, .space, .tab, .space, .tab, .space, .tab, .space, .escape])
    #expect((log.value, isShown.value) == (["A", "B", "A"], false))
    host.press(.space)
    #expect(isShown.value)
  }

  @Test func aSheetOnAGroupIsShownOnceAndANewItemStartsAfresh() {
    let item: Box<Item?> = Box(Item(id: "a"))
    let host: TestHost = show {
      Group {
        Text("1")
        Text("2")
      }
      .sheet(item: item.binding) { item in Text(item.id).onAppear { log.value.append(item.id) } }
    }
    item.value = Item(id: "b")
    host.update()
    #expect((host.texts, log.value) == (["1", "2", "b"], ["a", "b"]))
  }

  @Test func sheetsNestAndGoWithTheirPresenter() throws {
    let (hasPresenter, inner): (Box<Bool>, Box<Bool>) = (Box(true), Box(true))
    let host: TestHost = show {
      if hasPresenter.value {
        Text("root").sheet(isPresented: .constant(true)) {
          Dismisser().sheet(isPresented: inner.binding) { Dismisser() }
        }
      }
    }
    #expect(host.texts == ["root", "Close", "Close"])
    try host.tap("Close")
    #expect(!inner.value && host.texts == ["root", "Close"])
    hasPresenter.value = false
    host.update()
    #expect(host.texts.isEmpty)
  }

  @Test func aSheetCanRefuseEscapeAndAskForAHeight() throws {
    isShown.value = true
    let host: TestHost = TestHost(
      Text("").sheet(isPresented: isShown.binding) {
        Color.red.accessibilityIdentifier("fill").interactiveDismissDisabled().presentationDetents([
          .height(100), .large,
        ])
      })
    host.press(.escape)
    #expect(isShown.value)
    #expect(try host.frame(of: "fill") == CGRect(x: 160, y: 250, width: 480, height: 100))
  }

  @Test func aCoverHidesWhatIsBelow() throws {
    isShown.value = true
    let host: TestHost = show { Text("root").fullScreenCover(isPresented: isShown.binding) { Dismisser() } }
    #expect(host.texts == ["Close"])
    try host.tap("Close")
    #expect(host.texts == ["root"])
  }

  @Test(arguments: themes)
  func aPopoverStaysInTheWindowAndSpendsTheClickThatClosesIt(theme: TestHost.Theme) throws {
    isShown.value = true
    let host: TestHost = show(theme) {
      note("Other")
      Spacer()
      Text("anchor").popover(isPresented: isShown.binding) { Text("tip") }
    }
    #expect(try host.frame(of: "tip").maxY <= host.frame(of: "anchor").minY)
    try host.tap("tip")
    #expect(isShown.value)
    try host.tap("Other")
    #expect(!isShown.value && log.value.isEmpty)
  }

  @Test(arguments: themes)
  func anAlertAnswersClicksReturnAndEscape(theme: TestHost.Theme) throws {
    let host: TestHost = show(theme) {
      Text("root").alert("Sure?", isPresented: isShown.binding) {
        Button("No", role: .cancel) { log.value.append("No") }
        note("Yes")
      } message: {
        Text("Think.")
      }
    }
    for answer: () throws -> Void in [{ try host.tap("Yes") }, { host.press(.escape) }, { host.press(.return) }] {
      isShown.value = true
      host.update()
      #expect(host.texts == ["root", "Sure?", "Think.", "No", "Yes"])
      try answer()
      #expect(!isShown.value)
    }
    #expect(log.value == ["Yes", "No", "Yes"] && host.diagnostics.isEmpty)
  }

  @Test func dialogsAlwaysHaveAWayOutAndReturnNeverDestroys() {
    #expect(show { Text("").alert("Done", isPresented: .constant(true)) {} }.texts.suffix(2) == ["Done", "OK"])
    isShown.value = true
    let host: TestHost = show {
      Text("root").confirmationDialog("Remove?", isPresented: isShown.binding, presenting: "it") { name in
        Button("Remove \(name)", role: .destructive) { log.value.append(name) }
      }
    }
    host.press(.return)
    #expect(host.texts == ["root", "Remove?", "Remove it", "Cancel"] && log.value.isEmpty && host.diagnostics.isEmpty)
  }

  @Test func theOlderAlertsWork() throws {
    isShown.value = true
    let host: TestHost = show {
      Text("root").alert(isPresented: isShown.binding) {
        Alert(
          title: Text("T"), primaryButton: .destructive(Text("Go")) { log.value.append("Go") },
          secondaryButton: .cancel())
      }
    }
    try host.tap("Go")
    #expect((log.value, host.texts) == (["Go"], ["root"]) && host.diagnostics.isEmpty)
  }

  @Test func helpShowsAfterTheRestAndTakesNoClicks() async throws {
    let host: TestHost = show { note("Save").help("Writes the file") }
    #expect(try host.accessibilityElement("Save").hint == "Writes the file")
    try host.hover("Save")
    #expect(host.texts == ["Save"])
    try await host.wait(timeout: .seconds(900)) { host.texts.contains("Writes the file") }
    try host.tap("Save")
    host.hover(at: nil)
    #expect((log.value, host.texts) == (["Save"], ["Save"]))
  }
}
