import SwiftData
import SwiftUI

/// Edits its default store as it appears and as it goes, and never saves.
struct LedgerApp: App {
  var body: some Scene {
    WindowGroup { Page() }.modelContainer(for: Accounts.Old.Ledger.self)
  }
}

private struct Page: View {
  @Environment(\.modelContext) private var context: ModelContext

  var body: some View {
    Text("Ledgers")
      .onAppear {
        context.insert(Accounts.Old.Ledger("appeared"))
        if ProcessInfo.processInfo.environment["TRELLIS_HOST"] == "terminal" { kill(getpid(), SIGTERM) }
      }
      .onDisappear { context.insert(Accounts.Old.Ledger("disappeared")) }
  }
}
