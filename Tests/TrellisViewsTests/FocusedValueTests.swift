import SwiftUI
import Testing
import TrellisTesting

private struct TextKey: FocusedValueKey {
  typealias Value = Binding<String>
}

extension FocusedValues {
  @Entry fileprivate var page: String?

  fileprivate var text: Binding<String>? {
    get { self[TextKey.self] }
    set { self[TextKey.self] = newValue }
  }
}

@MainActor
struct FocusedValueTests {
  private struct Shouting: Commands {
    @FocusedValue(\.page) var page: String?
    @FocusedBinding(\.text) var text: String?

    var body: some Commands {
      CommandMenu("Edit \(page ?? "nothing")") {
        Button("Shout") { text = text?.uppercased() }.keyboardShortcut("u").disabled(text == nil)
      }
    }
  }

  private struct Fields: View {
    @State var first: String = "hop"
    @State var second: String = "ivy"

    var body: some View {
      TextField("First", text: $first).focusedValue(\.text, $first)
      TextField("Second", text: $second).focusedValue(\.text, $second)
      Button("Other") {}.focusedSceneValue(\.page, "plants")
    }
  }

  private struct Editor: App {
    var body: some Scene {
      WindowGroup { VStack { Fields() } }.commands { Shouting() }
    }
  }

  @Test(arguments: themes)
  func commandsActOnWhatHasTheFocus(theme: TestHost.Theme) throws {
    let host: TestHost = TestHost(app: Editor(), theme: theme)
    try host.tap("First")
    host.press([.tab, .tab])
    host.press("u", modifiers: .command)
    #expect(try [host.value(of: "First"), host.value(of: "Second")] == ["hop", "ivy"])
    for name in ["Second", "Edit plants", "Shout"] { try host.tap(name) }
    #expect(try [host.value(of: "First"), host.value(of: "Second")] == ["hop", "IVY"])
    try host.tap("First")
    host.press("u", modifiers: .command)
    #expect(try host.value(of: "First") == "HOP" && host.diagnostics.isEmpty)
  }

  private final class Sheep: ObservableObject {
    @Published var count: Int = 0
  }

  private struct Counting: Commands {
    @FocusedObject var sheep: Sheep?
    @FocusedValue(Box<String>.self) var name: Box<String>?

    var body: some Commands {
      CommandMenu("\(name?.value ?? "") \(sheep?.count ?? -1)") {
        Button("More") { $sheep?.count.wrappedValue += 1 }.keyboardShortcut("m")
      }
    }
  }

  private struct Farm: App {
    @State var sheep: Sheep = Sheep()
    @State var name: Box<String> = Box("Sheep")

    var body: some Scene {
      WindowGroup { Button("Pen") {}.focusedObject(sheep).focusedSceneValue(name) }.commands { Counting() }
    }
  }

  @Test func commandsFollowAnObjectThatIsOffered() {
    let host: TestHost = TestHost(app: Farm())
    #expect(host.texts.contains("Sheep -1"))
    host.press(.tab)
    for _ in 0..<2 { host.press("m", modifiers: .command) }
    #expect(host.texts.contains("Sheep 2") && host.diagnostics.isEmpty)
  }
}
