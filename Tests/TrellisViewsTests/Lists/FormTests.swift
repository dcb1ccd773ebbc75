import SwiftUI
import Testing
import TrellisTesting

@testable import TrellisViews

@MainActor
struct FormTests {
  @Test(arguments: themes)
  func controlsFillTheirRows(theme: TestHost.Theme) throws {
    let (isOn, count, presses): (Box<Bool>, Box<Int>, Box<Int>) = (Box(false), Box(0), Box(0))
    let host: TestHost = show(theme) {
      Form {
        Toggle("Sync", isOn: isOn.binding)
        Stepper("Copies", value: count.binding)
        LabeledContent("Version", value: "2.1")
        Button("Reset") { presses.value += 1 }
      }
      .formStyle(.grouped)
    }
    let frames: [CGRect] = try ["Sync", "Copies", "Reset"].map(host.frame(of:))
    #expect(Set(frames.map(\.minX)).count == 1 && Set(frames.map(\.maxX)).count == 1 && frames[0].width > 250)
    #expect(try host.frame(of: "2.1").maxX == frames[0].maxX)
    try host.tap("Sync")
    try host.tap("Increment")
    try host.tap("Reset")
    host.tap(at: CGPoint(x: frames[2].minX - 4, y: frames[2].midY))
    #expect(isOn.value && count.value == 1 && presses.value == 2)
    host.press([.tab, .space, .tab, .space, .tab, .tab, .return])
    #expect(!isOn.value && count.value == 0 && presses.value == 3)
  }

  @Test(arguments: themes)
  func tabReachesLinksAndControlsBeyondRowsOfText(theme: TestHost.Theme) throws {
    let log: Box<[String]> = Box([])
    let link: RowLink = RowLink(isCurrent: false, pushes: true, value: nil) { log.value.append("About") }
    let host: TestHost = show(theme) {
      Form {
        Text("About").preference(key: RowLinkKey.self, value: link)
        ForEach(0..<20) { Text("Line \($0)") }
        Button("Last") { log.value.append("Last") }
      }
      .formStyle(.grouped)
    }
    host.press([.tab, .return, .tab, .return])
    #expect(log.value == ["About", "Last"] && host.texts.last == "Last")
  }

  @Test(arguments: themes)
  func columnsLineUpLabelsAndControls(theme: TestHost.Theme) throws {
    let host: TestHost = show(theme) {
      Form {
        LabeledContent("Name", value: "Ada")
        LabeledContent("Occupation", value: "Analyst")
        TextField("Town", text: .constant("Bath"))
        Button("Save") {}
      }
      .formStyle(.columns)
    }
    #expect(try host.frame(of: "Name").maxX == host.frame(of: "Occupation").maxX)
    #expect(try Set(["Ada", "Analyst", "Town", "Save"].map { try host.frame(of: $0).minX }).count == 1)
  }

  @Test func disabledRowsDoNothing() throws {
    let presses: Box<Int> = Box(0)
    let host: TestHost = show {
      Form {
        Button("Reset") { presses.value += 1 }.disabled(true)
        DisclosureGroup("More") { Text("Inside") }.disabled(true)
      }
    }
    let frame: CGRect = try host.frame(of: "Reset")
    host.tap(at: CGPoint(x: frame.minX - 4, y: frame.midY))
    try host.tap("More")
    host.press([.tab, .return])
    #expect(presses.value == 0 && host.texts == ["Reset", "More"])
  }

  private struct Titled: FormStyle {
    func makeBody(configuration: Configuration) -> some View {
      VStack {
        Text("Title")
        Form(configuration)
      }
    }
  }

  @Test func aStyleCanBuildOnTheNextOneOut() {
    let host: TestHost = show { Form { Text("Row") }.formStyle(Titled()).formStyle(.grouped) }
    #expect(host.texts == ["Title", "Row"] && host.rows.map(\.label) == ["Row"])
  }
}
