import SwiftUI
import Testing
import TrellisTesting

struct Garden: View {
  @State private var path: [String] = []
  @State private var isAsking: Bool = false

  var body: some View {
    NavigationStack(path: $path) {
      List(["Hop", "Ivy"], id: \.self) { NavigationLink($0, value: $0) }
        .navigationTitle("Plants")
        .navigationDestination(for: String.self) { plant in
          Text(plant).toolbar { Button("Pull Up") { isAsking = true } }
        }
    }
    .alert("Pull it up?", isPresented: $isAsking) {
      Button("Yes", role: .destructive) { path = [] }
    }
  }
}

@MainActor @Test func theGardenIsWalkedAndLeft() throws {
  let host: TestHost = TestHost(Garden())
  for name in ["Ivy", "Pull Up", "Yes"] { try host.tap(name) }
  #expect(host.texts == ["Plants", "Hop", "Ivy"] && host.diagnostics.isEmpty)
}
