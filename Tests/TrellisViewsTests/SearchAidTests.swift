import SwiftUI
import Testing
import TrellisTesting

@MainActor
struct SearchAidTests {
  @Test(arguments: themes)
  func isPresentedFollowsAndLeadsTheSearch(theme: TestHost.Theme) {
    let (query, isPresented): (Box<String>, Box<Bool>) = (Box(""), Box(false))
    let host: TestHost = show(theme) {
      NavigationStack { Text("Page") }.searchable(text: query.binding, isPresented: isPresented.binding)
    }
    host.press("f", modifiers: .command)
    #expect(isPresented.value)
    host.type("iv")
    isPresented.value = false
    host.update()
    #expect(query.value == "" && !isPresented.value)
    isPresented.value = true
    host.update()
    host.type("hop")
    #expect(query.value == "hop" && host.diagnostics.isEmpty)
  }

  @Test(arguments: themes, [true, false])
  func aSuggestionCompletesAndSubmits(theme: TestHost.Theme, byKeys: Bool) throws {
    let (query, submitted): (Box<String>, Box<[String]>) = (Box(""), Box([]))
    let host: TestHost = show(theme) {
      NavigationStack { Text("Page") }.searchable(text: query.binding)
        .searchSuggestions {
          ForEach(["hop", "holly", "ivy"].filter { $0.hasPrefix(query.value) }, id: \.self) {
            Text($0.uppercased()).searchCompletion($0)
          }
        }
        .onSubmit(of: .search) { submitted.value.append(query.value) }
    }
    #expect(!host.texts.contains("HOP"))
    host.press("f", modifiers: .command)
    host.type("ho")
    #expect(host.texts.filter { $0 == $0.uppercased() && $0.count > 1 } == ["HOP", "HOLLY"])
    if byKeys { host.press([.tab, .tab, .space]) } else { try host.tap("HOLLY") }
    #expect(submitted.value == ["holly"] && !host.texts.contains("HOLLY") && host.diagnostics.isEmpty)
  }

  @Test func scopesShowDuringASearch() throws {
    let (query, scope): (Box<String>, Box<Int>) = (Box(""), Box(0))
    let host: TestHost = show {
      NavigationStack { Text("Page") }.searchable(text: query.binding).searchScopes(scope.binding) {
        Text("All").tag(0)
        Text("Vines").tag(1)
      }
    }
    #expect(!host.texts.contains("Vines"))
    host.press("f", modifiers: .command)
    try host.tap("Vines")
    #expect(scope.value == 1 && host.texts.contains("Vines"))
  }
}
