import SwiftUI
import Testing
import TrellisTesting

@MainActor
struct EditMenuTests {
  private func enabledItems(_ host: TestHost) -> [String] {
    host.accessibilityElements.filter { $0.role == "button" && $0.isEnabled }.compactMap(\.label)
  }

  @Test(arguments: themes)
  func theMenuActsOnTheSelectionAndGivesTheFocusBack(theme: TestHost.Theme) throws {
    let text: Box<String> = Box("")
    let host: TestHost = show(theme) { TextField("Name", text: text.binding).accessibilityIdentifier("field") }
    func choose(_ item: String) throws {
      try host.secondaryTap("field")
      try host.tap(item)
    }
    try host.type("one two", into: "Name")
    host.press(.leftArrow, modifiers: [.control, .shift])
    try choose("Cut")
    #expect(text.value == "one " && host.pasteboard == "two")
    try choose("Paste")
    host.type("!")
    try choose("Select All")
    try choose("Copy")
    #expect(text.value == "one two!" && host.pasteboard == "one two!")
  }

  @Test func aSecondaryClickFocusesAnEditorAndTheKeyboardOpensTheMenuToo() throws {
    let text: Box<String> = Box("")
    let host: TestHost = show { TextEditor(text: text.binding).accessibilityLabel("Text") }
    host.pasteboard = "a\n"
    try host.secondaryTap("Text")
    #expect(enabledItems(host) == ["Paste"])
    host.press(.return)
    host.type("b")
    host.press([.menu, .return])
    #expect(text.value == "a\nba\n")
  }

  @Test func theSelectionShowsWhileTheMenuIsOpen() throws {
    let host: TestHost = show { TextField("Name", text: .constant("one")).accessibilityIdentifier("field") }
    let plain: [DisplayItem.Content] = host.looks
    host.press(.tab)
    let tint: DisplayItem.Content = try #require(
      host.looks.last { if case .fill = $0 { !plain.contains($0) } else { false } })
    try host.secondaryTap("field")
    #expect(host.looks.contains(tint))
  }

  @Test func aSecureFieldNeverCopies() throws {
    let host: TestHost = show { SecureField("Password", text: .constant("secret")).accessibilityIdentifier("field") }
    try host.secondaryTap("field")
    #expect(enabledItems(host) == ["Paste", "Select All"])
    try host.tap("Copy")
    #expect(host.pasteboard == nil)
  }

  @Test func theItemsFollowAMenuOfTheAppsOwnAndADisabledFieldHasNone() throws {
    let host: TestHost = show {
      TextField("Name", text: .constant("")).contextMenu { Button("Suggest") {} }
      TextField("Off", text: .constant("")).disabled(true)
    }
    try host.secondaryTap("Off")
    #expect(enabledItems(host) == [])
    try host.secondaryTap("Name")
    #expect(enabledItems(host) == ["Suggest", "Paste"])
  }
}
