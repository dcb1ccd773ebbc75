import SwiftUI
import Testing
import TrellisTesting

struct Drawer: View {
  @State private var isOpen: Bool = false

  var body: some View {
    VStack(spacing: 0) {
      Button("Toggle") { withAnimation(.linear(duration: 1)) { isOpen.toggle() } }
      if isOpen { Text("Inside").transition(.offset(x: 100).combined(with: .opacity)) }
    }
  }
}

@MainActor @Test func theDrawerIsPartWayIn() throws {
  let host = TestHost(Drawer())
  try host.tap("Toggle")
  host.advance(by: .milliseconds(750))
  #expect(try host.frame(of: "Inside").midX == 425)
  #expect(host.lastUpdate.bodiesRun == 0)
}
