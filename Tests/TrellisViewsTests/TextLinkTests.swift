import SwiftUI
import Testing
import TrellisTesting

@MainActor
struct TextLinkTests {
  @Test(arguments: themes)
  func aLinkOpensByPointerAndByKeyboard(theme: TestHost.Theme) throws {
    let host: TestHost = show(theme) { Text("See [**the** terms](https://a.example/t) or [us](mailto:b@example.com).") }
    #expect(host.texts == ["See the terms or us."])
    let (text, link): (CGRect, CGRect) = try (host.frame(of: "See the terms or us."), host.frame(of: "the terms"))
    #expect((link.minX - text.minX, link.width) == (text.width * 4 / 20, text.width * 9 / 20))
    host.tap(at: CGPoint(x: link.minX - 2, y: link.midY))
    try host.tap("the terms")
    let plain: [DisplayItem.Content] = host.looks
    host.press([.tab, .tab, .return])
    #expect(host.openedURLs.map(\.absoluteString) == ["https://a.example/t", "mailto:b@example.com"])
    #expect(try host.looks == plain + [.highlight(.focused)] && host.accessibilityElement("us").role == "link")
  }

  @Test func eachLineOfAWrappedLinkOpensItAndItIsOneStop() throws {
    let host: TestHost = show(.terminal) {
      Text("Go [far away](x:1) now").frame(width: 64)
      Link("Next", destination: URL(string: "x:2")!)
    }
    let text: CGRect = try host.frame(of: "Go far away now")
    for x: CGFloat in [4, 60] { host.tap(at: CGPoint(x: text.minX + x, y: text.maxY - 4)) }
    try host.tap("far away")
    host.press([.tab, .tab, .return])
    #expect(host.openedURLs.map(\.absoluteString) == ["x:1", "x:1", "x:2"])
  }

  @Test(arguments: [
    (#"[a](x:1 "Title")"#, "x:1"), ("[a](<x:2>)", "x:2"), (#"[a](x:\(3\))"#, "x:(3)"), ("[a](x:(4))", "x:(4)"),
  ])
  func aDestinationIsReadAsMarkdownSays(source: String, url: String) throws {
    let attributed: AttributedString = try AttributedString(markdown: source)
    for text: Text in [Text(LocalizedStringKey(source)), Text(attributed)] {
      let host: TestHost = show { text }
      try host.tap("a")
      #expect(host.openedURLs.map(\.absoluteString) == [url])
    }
  }

  @Test func aLinkFollowsItsTextAndItsEnvironment() throws {
    let (page, heard): (Box<Int>, Box<[String]>) = (Box(1), Box([]))
    let host: TestHost = show {
      Text("[Page](x:\(page.value))").disabled(page.value == 3).environment(
        \.openURL,
        OpenURLAction {
          heard.value.append($0.absoluteString)
          page.value += 1
          return .handled
        })
    }
    for _ in 0..<3 { try host.tap("Page") }
    #expect(heard.value == ["x:1", "x:2"] && host.openedURLs.isEmpty)
  }
}
