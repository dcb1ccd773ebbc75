import SwiftUI
import Testing
import TrellisTesting

struct Badge: View {
  let progress: Double

  var body: some View {
    Label("Synced", systemImage: "checkmark.circle.fill")
      .foregroundStyle(.white)
      .padding()
      .background(.green.gradient, in: .rect(cornerRadius: 12))
      .overlay { RoundedRectangle(cornerRadius: 12).trim(to: progress).stroke(.primary, lineWidth: 2) }
      .compositingGroup()
      .shadow(radius: 4, y: 2)
  }
}

@MainActor @Test func theBadgeShowsItsTitle() {
  let host: TestHost = TestHost(Badge(progress: 0.5))
  #expect(host.texts == ["Synced"])
  #expect(host.diagnostics == [])
}
