import SwiftUI

/// The app that the tests of the debug server, the `trellis` command and the debugger's functions run.
@main
struct InspectFixture: App {
  var body: some Scene {
    WindowGroup(id: "main") { if Login.isWanted { Login() } else { Dashboard() } }
  }
}

final class Basket: ObservableObject {
  var unpublished: Int = 0
}

struct Dashboard: View {
  @State private var count: Int = 0
  @State private var hostile: String = "</script>\"\u{1B}[31m"
  @StateObject private var basket: Basket = Basket()
  @AppStorage("greeting") private var greeting: String = "Hello"

  var body: some View {
    VStack {
      Button("Add") { count += 1 }
      Button("Hide") { basket.unpublished += 1 }
      Badge(count: count)
      Text(greeting)
    }
  }
}

struct Badge: View {
  let count: Int

  var body: some View {
    stopHere()
    return Text("Count \(count).")
  }
}

/// Something in a body for a debugger to break on.
@_silgen_name("fixture_stop") @inline(never)
func stopHere() {
  _ = getpid()
}
