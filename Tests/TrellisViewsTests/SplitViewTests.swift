import SwiftUI
import Testing
import TrellisTesting

@MainActor
struct SplitViewTests {
  @Test func aDividerIsDraggedWithinWhatThePanesAllow() throws {
    let host: TestHost = show {
      HSplitView {
        Color.red.accessibilityIdentifier("first").frame(minWidth: 50)
        Color.blue.accessibilityIdentifier("second").frame(minWidth: 100)
      }
    }
    func widths() throws -> [CGFloat] { try ["first", "second"].map { try host.frame(of: $0).width } }
    #expect(try widths() == [160, 159])
    for (from, to, expected): (CGFloat, CGFloat, [CGFloat]) in [
      (160, 80, [80, 239]), (80, 5, [50, 269]), (50, 300, [219, 100]),
    ] {
      host.drag(from: CGPoint(x: from, y: 90), to: CGPoint(x: to, y: 90))
      #expect(try widths() == expected)
    }
  }

  @Test func panesInATerminalTakeWholeRowsAndFillTheRoom() throws {
    let host: TestHost = show(.terminal) {
      VSplitView {
        Color.red.accessibilityIdentifier("first")
        Color.blue.accessibilityIdentifier("second").frame(maxHeight: 32)
      }
    }
    #expect(try host.frame(of: "first") == CGRect(x: 0, y: 0, width: 320, height: 144))
    #expect(try host.frame(of: "second") == CGRect(x: 0, y: 160, width: 320, height: 32))
  }

  @Test func theCompactColumnIsThePageOnTop() throws {
    let column: Box<NavigationSplitViewColumn> = Box(.detail)
    let host: TestHost = showOnPhone {
      NavigationSplitView(preferredCompactColumn: column.binding) {
        Text("Sidebar")
      } content: {
        Text("Content")
      } detail: {
        Text("Detail")
      }
    }
    #expect(host.texts == ["Back", "Detail"])
    try host.tap("Back")
    #expect(host.texts == ["Back", "Content"] && column.value == .content)
    column.value = .sidebar
    host.update()
    #expect(host.texts == ["Sidebar"])
  }
}
