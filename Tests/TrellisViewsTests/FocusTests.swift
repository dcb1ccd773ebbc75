import SwiftUI
import Testing
import TrellisTesting

@MainActor
struct FocusTests {
  private struct Form<Content: View>: View {
    let wanted: Box<FocusState<String?>.Binding?>
    @ViewBuilder let content: (FocusState<String?>.Binding) -> Content
    @FocusState private var focus: String?

    var body: some View {
      Text(focus ?? "none").onAppear { wanted.value = $focus }
      content($focus)
    }
  }

  private let state: Box<FocusState<String?>.Binding?> = Box(nil)
  private let log: Box<[String]> = Box([])

  private func button(_ name: String, _ focus: FocusState<String?>.Binding) -> some View {
    Button(name) { log.value.append(name) }.focused(focus, equals: name)
  }

  private func form(@ViewBuilder _ content: @escaping (FocusState<String?>.Binding) -> some View) -> TestHost {
    TestHost(Form(wanted: state, content: content), size: CGSize(width: 200, height: 200))
  }

  private func write(_ value: String?, in host: TestHost) {
    state.value?.wrappedValue = value
    host.update()
  }

  @Test func stateFollowsTheFocusAndMovesIt() {
    let host: TestHost = form {
      button("a", $0)
      button("b", $0)
      Button("c") {}
    }
    var seen: [String] = []
    for _ in 0..<3 {
      host.press(.tab)
      seen.append(host.texts[0])
    }
    #expect(seen == ["a", "b", "none"])
    for value in ["b", "a", nil] {
      write(value, in: host)
      host.press(.return)
    }
    #expect(log.value == ["b", "a"])
  }

  @Test func aBoolIsTrueForADescendantAndEqualsTellsThemApart() {
    struct Pane: View {
      let inner: FocusState<String?>.Binding
      @FocusState private var isInside: Bool
      var body: some View {
        VStack { Button("child") {}.focused(inner, equals: "child").padding() }
          .focusable().focused(inner, equals: "pane").focused($isInside)
        Text(verbatim: "\(isInside)")
      }
    }
    let host: TestHost = form { Pane(inner: $0) }
    for name in ["child", "pane", "child"] {
      write(name, in: host)
      #expect(host.texts == [name, "child", "true"])
    }
    write(nil, in: host)
    #expect(host.texts == ["none", "child", "false"])
  }

  @Test func stateResetsWhenItsViewGoesOrIsDisabled() {
    let stage: Box<Int> = Box(0)
    let host: TestHost = form { focus in
      if stage.value == 0 { button("a", focus) }
      button("b", focus).disabled(stage.value == 2)
    }
    for name in ["a", "b"] {
      write(name, in: host)
      #expect(host.texts[0] == name)
      stage.value += 1
      host.update()
      #expect(host.texts[0] == "none")
    }
    write("b", in: host)
    #expect(host.texts[0] == "none")
  }

  @Test func aViewThatAppearsWithItsValueSetTakesTheFocus() {
    let isShown: Box<Bool> = Box(false)
    let host: TestHost = form { if isShown.value { button("late", $0) } }
    isShown.value = true
    write("late", in: host)
    host.press(.space)
    #expect(log.value == ["late"])
  }

  @Test func ofTwoViewsWithOneValueTheFirstIsFocused() {
    let host: TestHost = form {
      button("a", $0)
      Button("twin") { log.value.append("twin") }.focused($0, equals: "a")
    }
    write("a", in: host)
    host.press(.return)
    #expect(log.value == ["a"])
    #expect(
      host.diagnostics.map(\.summary) == [
        "Several views are focused by the value Optional(\"a\"). The first has the focus."
      ])
  }

  @Test func anActionMayRunAnUpdate() {
    let own: Box<TestHost?> = Box(nil)
    let host: TestHost = form { focus in
      Button("a") {
        focus.wrappedValue = "b"
        own.value.take()?.update()
      }
      button("b", focus)
    }
    own.value = host
    host.press([.tab, .return, .return])
    #expect(log.value == ["b"])
  }

  @Test func theDefaultFocusIsScrolledIntoSight() {
    let host: TestHost = form { focus in
      ScrollView { ForEach(0..<40) { button("\($0)", focus) } }.defaultFocus(focus, "35")
    }
    #expect(host.texts.first == "35" && host.texts.last == "35")
  }
}

@MainActor
struct FocusSectionTests {
  private struct Editor: View {
    let text: Box<String>
    let id: Box<Int>
    @FocusState private var isFocused: Bool

    var body: some View { TextField("Name", text: text.binding).id(id.value).focused($isFocused) }
  }

  @Test func theFocusStaysWhenTheFocusedViewGetsANewID() throws {
    let (text, id): (Box<String>, Box<Int>) = (Box(""), Box(0))
    let host: TestHost = TestHost(Editor(text: text, id: id))
    try host.type("a", into: "Name")
    (text.value, id.value) = ("", 1)
    host.type("b")
    #expect(text.value == "b")
  }

  @Test(arguments: [(false, "a1b2"), (true, "ab12")])
  func tabFinishesASectionFirst(isSection: Bool, order: String) {
    let log: Box<String> = Box("")
    func column(_ names: String...) -> some View {
      VStack { ForEach(names, id: \.self) { name in Button(name) { log.value += name } } }
    }
    let host: TestHost = show {
      HStack {
        if isSection { column("a", "b").focusSection() } else { column("a", "b") }
        column("1", "2")
      }
    }
    for _ in 0..<4 { host.press([.tab, .space]) }
    #expect(log.value == order)
  }
}
