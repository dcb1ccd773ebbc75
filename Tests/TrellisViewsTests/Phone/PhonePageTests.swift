import SwiftUI
import Testing
import TrellisTesting

@MainActor
struct PhonePageTests {
  @Test func aTitleIsLargeUntilAPageSaysOtherwise() throws {
    let host: TestHost = showOnPhone {
      NavigationStack {
        NavigationLink("On") {
          NavigationLink("Further") { Text("End").navigationTitle("Third") }
            .navigationTitle("Second").navigationBarTitleDisplayMode(.inline)
        }
        .navigationTitle("First")
      }
    }
    #expect(try host.run("First")?.font.size == 34 && host.frame(of: "First").minX == 16)
    try host.tap("On")
    #expect(try host.run("Second")?.font.size == 17 && host.frame(of: "Second").midX == 200)
    try host.tap("Further")
    #expect(host.run("Third")?.font.size == 17)
    host.press([.escape, .escape])
    #expect(host.run("First")?.font.size == 34)
  }

  @Test func whatIgnoresTheSafeAreaReachesUnderBothBars() throws {
    let host: TestHost = showOnPhone {
      TabView {
        NavigationStack {
          ZStack {
            Color.red.accessibilityIdentifier("wide").ignoresSafeArea()
            Color.blue.accessibilityIdentifier("safe")
          }
          .navigationBarTitle("Title", displayMode: .inline)
        }
        .tabItem { Text("Tab") }
      }
    }
    #expect(try host.frame(of: "wide") == CGRect(x: 0, y: 0, width: 400, height: 780))
    #expect(try host.frame(of: "safe") == CGRect(x: 0, y: 44, width: 400, height: 684))
  }

  @Test func aSelectionPushesTheNextColumnOfANarrowSplitView() throws {
    let (bed, plant): (Box<String?>, Box<String?>) = (Box(nil), Box(nil))
    let host: TestHost = showOnPhone {
      NavigationSplitView {
        List(["North"], id: \.self, selection: bed.binding) { Text($0) }
      } content: {
        List(["Leek"], id: \.self, selection: plant.binding) { NavigationLink($0, value: $0) }
      } detail: {
        Text("About \(plant.value ?? "nothing")")
      }
    }
    #expect(host.texts == ["North"])
    try host.tap("North")
    try host.tap("Leek")
    #expect(host.texts == ["Back", "About Leek"])
    host.press(.escape)
    #expect(host.texts == ["Back", "Leek"] && plant.value == nil && bed.value == "North")
    bed.value = nil
    host.update()
    #expect(host.texts == ["North"] && host.diagnostics.isEmpty)
    host.resize(to: CGSize(width: 900, height: 600))
    #expect(host.texts.contains("About nothing"))
  }

  @Test func aNarrowNavigationViewIsAStack() throws {
    let host: TestHost = showOnPhone {
      NavigationView {
        List { NavigationLink("Leek") { Text("Page") } }
        Text("Choose one")
      }
    }
    #expect(host.texts == ["Leek"])
    try host.tap("Leek")
    #expect(host.texts == ["Back", "Page"])
  }

  @Test func aSheetIsDraggedBetweenItsHeightsAndAway() throws {
    let isShown: Box<Bool> = Box(true)
    let host: TestHost = showOnPhone {
      Text("Under").sheet(isPresented: isShown.binding) {
        Color.red.accessibilityIdentifier("card").presentationDetents([.height(300), .large])
      }
    }
    #expect(try host.frame(of: "card") == CGRect(x: 0, y: 480, width: 400, height: 300))
    host.drag(from: CGPoint(x: 50, y: 500), to: CGPoint(x: 50, y: 100))
    #expect(try host.frame(of: "card").height == 756)
    host.press([.tab, .space])
    #expect(try host.frame(of: "card").height == 300)
    host.drag(from: CGPoint(x: 50, y: 500), to: CGPoint(x: 50, y: 760))
    #expect(!isShown.value)
  }

  @Test func aSheetsHeightFollowsAndSetsItsSelection() throws {
    let detent: Box<PresentationDetent> = Box(.large)
    let host: TestHost = showOnPhone {
      Text("Under").sheet(isPresented: .constant(true)) {
        Color.red.accessibilityIdentifier("card").presentationDetents(
          [.height(300), .large], selection: detent.binding
        )
        .presentationBackground { Text("Behind") }
      }
    }
    #expect(try host.frame(of: "card").height == 756 && host.frame(of: "Behind").midY == 402)
    try host.tap("Sheet height")
    #expect(try host.frame(of: "card").height == 300 && detent.value == .height(300))
    detent.value = .medium
    host.update()
    #expect(host.diagnostics.map(\.summary) == ["The selection of presentationDetents is none of its detents."])
  }

  @Test func aClickAboveASheetDismissesItIfItAllowsThat() {
    let (isShown, stays): (Box<Bool>, Box<Bool>) = (Box(true), Box(true))
    let host: TestHost = showOnPhone {
      Text("Under").sheet(isPresented: isShown.binding) {
        Live { Text("Card").interactiveDismissDisabled(stays.value) }
      }
    }
    host.tap(at: CGPoint(x: 200, y: 10))
    stays.value = false
    host.update()
    host.tap(at: CGPoint(x: 200, y: 100))
    #expect(isShown.value)
    host.tap(at: CGPoint(x: 200, y: 10))
    #expect(!isShown.value)
  }

  @Test(arguments: [PresentationAdaptation.automatic, .popover])
  func aPopoverIsASheetUnlessItAsksNotToBe(adaptation: PresentationAdaptation) throws {
    let isShown: Box<Bool> = Box(true)
    let host: TestHost = showOnPhone {
      Text("Under").popover(isPresented: isShown.binding) {
        Color.red.frame(idealWidth: 100).accessibilityIdentifier("card").presentationCompactAdaptation(adaptation)
      }
    }
    #expect(try host.frame(of: "card").width == (adaptation == .popover ? 100 : 400) && isShown.value)
    host.press(.escape)
    #expect(!isShown.value)
  }

  @Test func aBarsSchemeReachesItsTitleAndItemsAlone() {
    let host: TestHost = showOnPhone {
      NavigationStack {
        Text("Page").navigationTitle("Title").toolbar { Text("Item") }.toolbarColorScheme(.dark, for: .navigationBar)
      }
    }
    #expect(["Title", "Item", "Page"].map { host.run($0)?.color.red } == [1, 1, 0])
  }

  @Test func aBackgroundForTheTabBarFillsOnlyThat() {
    let host: TestHost = showOnPhone {
      TabView {
        NavigationStack { Text("Page").navigationTitle("Title").toolbarBackground(Color(white: 0.5), for: .tabBar) }
      }
    }
    let fills: [CGRect] = host.viewGraph.displayList.items().filter {
      if case .fill(let color) = $0.content { color.red == 0.5 } else { false }
    }.map(\.frame)
    #expect(fills == [CGRect(x: 0, y: 728, width: 400, height: 52)])
  }

  @Test func aStripThatScrollsSidewaysDoesNotWrapItsTitles() throws {
    let host: TestHost = showOnPhone {
      ScrollView(.horizontal) {
        HStack {
          ForEach(["A much longer title", "Short"], id: \.self) { title in
            VStack {
              Text(title)
              Color.red.frame(height: 2)
            }
          }
        }
      }
    }
    #expect(try host.frame(of: "A much longer title").height == host.frame(of: "Short").height)
  }

  @Test func anAlertIsInTheMiddleAndADialogAtTheBottom() throws {
    let alert: TestHost = showOnPhone {
      Text("Under").alert("Dig up?", isPresented: .constant(true)) { Button("Dig", role: .destructive) {} }
    }
    #expect(try ["Cancel", "Dig"].map { try alert.accessibilityElement($0).frame.minX } == [65, 200])
    let dialog: TestHost = showOnPhone {
      Text("Under").confirmationDialog("Dig up?", isPresented: .constant(true)) { Button("Dig") {} }
    }
    #expect(try dialog.accessibilityElement("Cancel").frame == CGRect(x: 8, y: 716, width: 384, height: 56))
  }

  @Test(arguments: themes + [.phone])
  func escapePopsAPageBeforeItClosesTheSheet(theme: TestHost.Theme) throws {
    let isShown: Box<Bool> = Box(true)
    let host: TestHost = show(theme) {
      Text("Under").sheet(isPresented: isShown.binding) { NavigationStack { NavigationLink("On") { Text("Page") } } }
    }
    try host.tap("On")
    host.press(.escape)
    #expect(isShown.value && host.texts.contains("On"))
    host.press(.escape)
    #expect(!isShown.value)
  }

  @Test(arguments: themes + [.phone])
  func anAlertsButtonCanSetTheNextItem(theme: TestHost.Theme) throws {
    struct Step: Identifiable {
      let id: Int
    }
    let step: Box<Step?> = Box(Step(id: 1))
    let host: TestHost = show(theme) {
      Text("Under").alert(item: step.binding) { shown in
        Alert(
          title: Text("Step \(shown.id)"),
          dismissButton: .default(Text("Go")) { if shown.id == 1 { step.value = Step(id: 2) } })
      }
    }
    try host.tap("Go")
    #expect(host.texts.contains("Step 2"))
    try host.tap("Go")
    #expect(step.value == nil)
  }

  @Test(arguments: themes + [.phone])
  func aSidebarsFirstSelectionOpensItsDestination(theme: TestHost.Theme) {
    let bed: Box<String?> = Box("South")
    let host: TestHost = show(theme) {
      NavigationSplitView {
        List(["North", "South"], id: \.self, selection: bed.binding) { NavigationLink($0, value: $0) }
          .navigationDestination(for: String.self) { Text("Bed \($0)") }
      } detail: {
        Text("None")
      }
    }
    #expect(host.texts.joined().contains("Bed South") && host.diagnostics.isEmpty)
  }
}
