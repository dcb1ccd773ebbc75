import SwiftUI
import Testing
import TrellisTesting

/// Each view here holds nothing but its wrapper, so the closure that it passes on captures as little as one can.
/// How such a closure is stored is up to the optimiser.
@MainActor @Suite struct CapturedObjectTests {
  private struct Observing: View {
    @ObservedObject var store: Store

    var body: some View { Reader { "\(store.first)" } }
  }

  private struct Owning: View {
    @StateObject var store: Store

    var body: some View { Reader { "\(store.first)" } }
  }

  private struct Inheriting: View {
    @EnvironmentObject var store: Store

    var body: some View { Reader { "\(store.first)" } }
  }

  @Test func aViewThatHoldsAClosureRunsWhenTheObjectThatItReadsChanges() {
    let store: Store = Store()
    let host: TestHost = show {
      Observing(store: store)
      Owning(store: store)
      Inheriting().environmentObject(store)
    }
    for number in 1...3 {
      store.first = number
      host.update()
      #expect(host.texts == ["\(number)", "\(number)", "\(number)"])
    }
  }
}
