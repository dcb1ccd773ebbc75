import SwiftUI
import Testing
import TrellisTesting

private struct Counter: View {
  let name: String
  @State private var count: Int = 0

  var body: some View { Button("\(name) \(count)") { count += 1 } }
}

@MainActor
struct NavigationTests {
  private let path: Box<[Int]> = Box([])
  private let log: Box<[String]> = Box([])

  private var stack: some View {
    NavigationStack(path: path.binding) {
      VStack {
        Counter(name: "root")
        NavigationLink("One", value: 1)
      }
      .navigationTitle("Home")
      .navigationDestination(for: Int.self) { number in
        NavigationLink("Next", value: number + 1).navigationTitle("Page \(number)")
      }
      .onAppear { log.value.append("appear") }
      .onDisappear { log.value.append("disappear") }
    }
  }

  @Test(arguments: themes)
  func aStackFollowsItsPathAndCoveredPagesKeepTheirState(theme: TestHost.Theme) throws {
    let host: TestHost = show(theme) { stack }
    for name in ["root 0", "One", "Next"] { try host.tap(name) }
    #expect((path.value, host.texts) == ([1, 2], ["Back", "Page 2", "Next"]))
    try host.tap("Back")
    #expect(path.value == [1])
    path.value = []
    host.update()
    #expect((host.texts, log.value) == (["Home", "root 1", "One"], ["appear", "disappear", "appear"]))
    #expect(host.diagnostics.isEmpty)
  }

  @Test(arguments: themes)
  func theKeyboardGoesInAndComesBackToTheLink(theme: TestHost.Theme) {
    let host: TestHost = show(theme) { stack }
    host.press([.tab, .tab, .return, .tab, .tab, .return])
    #expect(path.value == [1, 2])
    host.press(.leftArrow, modifiers: .option)
    host.press([.escape, .return])
    #expect(path.value == [1])
  }

  @Test func aPathIsThereInTheFirstFrameThoughPagesDeclareTheDestinations() {
    var mixed: NavigationPath = NavigationPath([1])
    mixed.append("deep")
    let host: TestHost = show {
      NavigationStack(path: .constant(mixed)) {
        Text("root").navigationDestination(for: Int.self) { _ in
          Text("middle").navigationDestination(for: String.self) { Text($0) }
        }
      }
    }
    #expect(host.texts == ["Back", "deep"] && host.diagnostics.isEmpty)
  }

  @Test func linksToViewsMixWithValuesAndFollowTheirLink() throws {
    let (name, isShown): (Box<String>, Box<Bool>) = (Box("a"), Box(false))
    let host: TestHost = show {
      NavigationStack {
        NavigationLink("View", destination: NavigationLink(name.value, value: 1))
          .navigationDestination(for: Int.self) { _ in Dismisser() }
          .navigationDestination(isPresented: isShown.binding) { Text("bound") }
      }
    }
    try host.tap("View")
    name.value = "b"
    host.update()
    for name in ["b", "Close", "Back"] { try host.tap(name) }
    isShown.value = true
    host.update()
    #expect(host.texts == ["Back", "bound"])
    try host.tap("Back")
    #expect(!isShown.value && host.texts == ["View"] && host.diagnostics.isEmpty)
  }

  @Test func aLinkThatLeadsNowhereIsReported() throws {
    func report(@ViewBuilder _ content: @escaping () -> some View) throws -> [String] {
      let host: TestHost = show(.desktop, content)
      if host.texts == ["Go"] { try host.tap("Go") }
      return host.diagnostics.map(\.summary)
    }
    #expect(
      try report { NavigationStack { NavigationLink("Go", value: 1) } } == [
        "There is no navigationDestination for Int."
      ])
    #expect(
      try report { NavigationStack(path: .constant([1.5])) { Text("") } } == [
        "There is no navigationDestination for Double."
      ])
    #expect(
      try report { NavigationStack(path: path.binding) { NavigationLink("Go", value: "") } }.first?.hasSuffix(
        "the path holds Int.") == true)
    #expect(try report { NavigationLink("Go") { Text("") } }.first?.contains("outside any NavigationStack") == true)
  }

  private struct Items: ToolbarContent {
    @State private var count: Int = 0
    @Environment(Box<String>.self) private var name: Box<String>

    var body: some ToolbarContent {
      ToolbarItem(placement: .primaryAction) { Button("Add", systemImage: "plus") { count += 1 } }
      if count > 0 { ToolbarItem(placement: .navigation) { Text("left") } }
      ToolbarItemGroup(placement: .bottomBar) {
        Spacer()
        Text("\(name.value) \(count)")
      }
    }
  }

  @Test(arguments: themes)
  func toolbarItemsGoToTheirPlacesAndShareState(theme: TestHost.Theme) throws {
    let name: Box<String> = Box("n")
    for host in [
      show(theme) { NavigationStack { Text("body").toolbar { Items() }.environment(name) } },
      show(theme) { Text("body").toolbar { Items() }.environment(name) },
    ] {
      try host.tap("Add")
      let frames: [CGRect] = try ["left", "Add", "body", "n 1"].map(host.frame)
      #expect(frames[0].minX < 16 && frames[1].maxX > 304 && frames[1].maxY < frames[2].minY)
      #expect(frames[3].maxX > 304 && frames[3].maxY > 176 && host.diagnostics.isEmpty)
    }
  }

  @Test func aTitleOutsideAStackNamesTheWindow() {
    let host: TestHost = show { Text("body").navigationTitle("Name") }
    #expect(host.texts == ["body"] && host.viewGraph.windowTraits.title == "Name")
  }

  @Test(arguments: themes)
  func aSidebarReplacesTheDetailAndCanBeHiddenAndResized(theme: TestHost.Theme) throws {
    let host: TestHost = TestHost(
      NavigationSplitView {
        VStack {
          NavigationLink("A") { NavigationStack { NavigationLink("Deeper") { Text("deep") } } }
          NavigationLink("B", value: "b").navigationDestination(for: String.self) { Text($0) }
        }
      } detail: {
        Text("none")
      }, theme: theme)
    for name in ["A", "Deeper"] { try host.tap(name) }
    #expect(host.texts.count { $0 == "Back" } == 1 && host.texts.last == "deep")
    try host.tap("B")
    #expect(host.texts == ["A", "B", "b"])
    let centre: CGFloat = try host.frame(of: "b").midX
    host.drag(from: CGPoint(x: 238, y: 300), to: CGPoint(x: 318, y: 300))
    #expect(try host.frame(of: "b").midX == centre + 40)
    try host.tap("Sidebar")
    #expect(try host.texts == ["b"] && host.frame(of: "b").midX == 400)
    host.press("\u{F70C}")
    #expect(host.texts == ["A", "B", "b"] && host.diagnostics.isEmpty)
  }

  @Test func theOlderViewIsAStackOrASplitView() throws {
    let isActive: Box<Bool> = Box(false)
    let host: TestHost = show {
      NavigationView {
        NavigationLink("Go", destination: Dismisser(), isActive: isActive.binding).navigationBarTitle("T")
      }
    }
    try host.tap("Go")
    #expect(isActive.value && host.texts == ["Back", "Close"])
    try host.tap("Close")
    #expect(!isActive.value && host.texts == ["T", "Go"])
    let two: some View = NavigationView {
      Text("left")
      Text("right")
    }
    #expect((show { two }.texts, show { two.navigationViewStyle(.stack) }.texts) == (["left", "right"], ["left"]))
  }

  @Test(arguments: themes)
  func tabsKeepTheirStateAndAppearOnlyWhenShown(theme: TestHost.Theme) throws {
    let tab: Box<String> = Box("b")
    let host: TestHost = show(theme) {
      TabView(selection: tab.binding) {
        Text("first").onAppear { log.value.append("a") }.toolbar { Text("item") }.tabItem { Text("A") }.tag("a")
        Tab("B", systemImage: "star", value: "b") { Counter(name: "second") }
      }
    }
    try host.tap("second 0")
    #expect(host.texts == ["second 1", "A", "B"] && log.value.isEmpty)
    try host.tap("A")
    #expect((tab.value, host.texts, log.value) == ("a", ["item", "first", "A", "B"], ["a"]))
    host.press(.pageDown, modifiers: .control)
    #expect(host.texts == ["second 1", "A", "B"] && host.diagnostics.isEmpty)
    tab.value = "c"
    host.update()
    #expect(host.diagnostics.map(\.summary) == [#"A TabView's selection, "c", is the tag of none of its views."#])
  }

  @Test func pagesNeedNoTags() throws {
    let host: TestHost = show {
      TabView {
        Text("one")
        Text("two")
      }
      .tabViewStyle(.page)
    }
    try host.tap("Page 2")
    #expect(host.texts == ["two"])
  }
}

@MainActor
struct SearchTests {
  private struct Status: View {
    @Environment(\.isSearching) private var isSearching: Bool
    @Environment(\.dismissSearch) private var dismissSearch: DismissSearchAction

    var body: some View { Button(isSearching ? "searching" : "idle") { dismissSearch() } }
  }

  @Test(arguments: themes)
  func aSearchIsTypedSubmittedAndEnded(theme: TestHost.Theme) throws {
    let (query, submitted): (Box<String>, Box<[String]>) = (Box(""), Box([]))
    let host: TestHost = show(theme) {
      NavigationStack { Status() }.searchable(text: query.binding).onSubmit(of: .search) {
        submitted.value.append(query.value)
      }
    }
    #expect(host.texts.last == "idle")
    host.press("f", modifiers: .command)
    host.type("ivy\n")
    host.press(.escape)
    #expect((query.value, submitted.value, host.texts.last) == ("", ["ivy"], "searching"))
    for ending in ["Clear", "searching"] {
      try host.type("hop", into: "Search")
      #expect(query.value == "hop")
      try host.tap(ending)
      #expect(query.value.isEmpty)
    }
    #expect(host.texts.last == "idle" && host.diagnostics.isEmpty)
  }
}
