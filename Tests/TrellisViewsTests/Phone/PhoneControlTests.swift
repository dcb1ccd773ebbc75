import SwiftUI
import Testing
import TrellisTesting

@MainActor
struct PhoneControlTests {
  @Test func textStylesFollowTheThemeOfEachHost() {
    let texts: some View = VStack {
      Text("body")
      Text("headline").font(.headline)
      Text("heavy").font(.headline.weight(.heavy))
      Text("large").font(.largeTitle.italic())
      Text("fixed").font(.system(size: 13))
    }
    let (phone, desktop): (TestHost, TestHost) = (showOnPhone { texts }, show { texts })
    let names: [String] = ["body", "headline", "heavy", "large", "fixed"]
    #expect(names.map { phone.run($0)?.font.size } == [17, 17, 17, 34, 13])
    #expect(names.map { phone.run($0)?.font.weight } == [400, 600, 800, 400, 400])
    #expect(names.map { desktop.run($0)?.font.size } == [13, 13, 13, 26, 13])
  }

  @Test func aButtonIsItsLabelInTheTintUnlessAStyleIsSetAroundIt() throws {
    let host: TestHost = showOnPhone {
      Text("tinted").foregroundStyle(.tint)
      Text("orange").foregroundStyle(.orange)
      Button("Usual!") {}
      Button("Styled") {}.foregroundColor(.orange)
      Button("Keyed!") {}.buttonStyle(.bordered)
      Menu("Menu") { Button("Item") {} }
    }
    #expect(["Usual!", "Keyed!", "Menu"].allSatisfy { host.run($0)?.color == host.run("tinted")?.color })
    #expect(host.run("Styled")?.color == host.run("orange")?.color)
    let (text, key): (CGSize, CGSize) = (
      try host.frame(of: "tinted").size, try host.accessibilityElement("Keyed!").frame.size
    )
    #expect(try host.accessibilityElement("Usual!").frame.size == text)
    #expect(key == CGSize(width: text.width + 24, height: text.height + 14))
  }

  @Test func aToggleFillsTheWidthAndAnswersKeys() throws {
    let isOn: Box<Bool> = Box(false)
    let host: TestHost = showOnPhone { Toggle("Rain", isOn: isOn.binding) }
    #expect(try host.accessibilityElement("Rain").frame.size == CGSize(width: 400, height: 31))
    host.press([.tab, .space])
    #expect(isOn.value)
  }

  @Test func hiddenLabelsStillNameTheirControls() throws {
    let host: TestHost = showOnPhone {
      Slider(value: .constant(0.5)) { Text("Depth") }
      Picker("Soil", selection: .constant(1)) { Text("Clay").tag(1) }
      Picker("Bed", selection: .constant(1)) { Text("North").tag(1) }.pickerStyle(.segmented)
    }
    #expect(host.texts == ["Clay", "North"])
    #expect(try host.value(of: "Depth") == "0.5" && host.value(of: "Soil") == "Clay")
  }

  @Test func rowsAreAsHighWithAControlAsWithText() throws {
    let host: TestHost = showOnPhone {
      List {
        Text("First")
        Toggle("Switch", isOn: .constant(true))
        Stepper("Steps", value: .constant(1))
        Label("Sun", systemImage: "sun.max")
        Text("Last!")
      }
    }
    #expect(try host.frame(of: "First").minX == 16)
    #expect(try abs(host.frame(of: "Last!").minY - host.frame(of: "First").minY - 4 * 44) < 2)
  }

  @Test func aRowThatOpensHasItsArrowAtTheEnd() throws {
    let host: TestHost = showOnPhone { List { DisclosureGroup("Beds") { Text("North") } } }
    let row: CGRect = try host.frame(of: "Beds")
    host.tap(at: CGPoint(x: row.maxX - 24, y: row.midY))
    #expect(host.texts == ["Beds", "North"])
  }

  @Test func aWheelCentresItsChoice() throws {
    let number: Box<Int> = Box(20)
    let host: TestHost = showOnPhone {
      Picker("Number", selection: number.binding) { ForEach(0..<40) { Text("n\($0)") } }.pickerStyle(.wheel)
    }
    #expect(try abs(host.frame(of: "n20").midY - 390) < 1)
    try host.tap("n22")
    #expect(try number.value == 22 && abs(host.frame(of: "n22").midY - 390) < 1)
  }

  @Test func aLinkPickerPushesItsOptions() throws {
    let soil: Box<String> = Box("Clay")
    let host: TestHost = showOnPhone {
      NavigationStack {
        Form {
          Picker("Soil", selection: soil.binding) { ForEach(["Clay", "Sand"], id: \.self) { Text($0) } }
            .pickerStyle(.navigationLink)
        }
      }
    }
    try host.tap("Soil")
    #expect(host.texts == ["Back", "Clay", "Sand"])
    let option: CGRect = try host.frame(of: "Sand")
    host.tap(at: CGPoint(x: option.midX, y: option.minY - 4))
    #expect(host.texts == ["Soil", "Sand"] && host.diagnostics.isEmpty)
  }

  @Test func viewsThatOverflowDoNotWidenTheWindow() {
    #expect(showOnPhone { Color.red.frame(width: 500) }.viewGraph.windowTraits.minimumSize == .zero)
  }

  @Test func theDarkWindowIsBlack() {
    #expect(showOnPhone(.dark) { Text("a") }.viewGraph.wholeFrame.background.red == 0)
  }

  @Test(arguments: themes + [.phone])
  func anyPartOfAPickersRowOpensIt(theme: TestHost.Theme) throws {
    let host: TestHost = show(theme) {
      Form { Picker("Soil", selection: .constant(1)) { ForEach(1..<3) { Text("Kind \($0)").tag($0) } } }.formStyle(
        .grouped)
    }
    let row: CGRect = try host.accessibilityElement("Soil").frame
    for x: CGFloat in [row.minX + 4, row.midX, row.minX - 4] {
      host.tap(at: CGPoint(x: x, y: row.midY))
      #expect(host.texts.contains("Kind 2"))
      host.press(.escape)
    }
  }
}
