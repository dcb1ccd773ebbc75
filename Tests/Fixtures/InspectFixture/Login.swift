import SwiftUI

/// Makes something of a password, which every window then shows.
struct Login: View {
  @MainActor
  private final class Account: ObservableObject {
    static let shared: Account = Account()

    @Published var header: String = "Hello"
  }

  static let isWanted: Bool = ProcessInfo.processInfo.environment["FIXTURE_LOGIN"] != nil

  @State private var password: String = ""
  @ObservedObject private var account: Account = .shared
  @Environment(\.openWindow) private var openWindow: OpenWindowAction

  var body: some View {
    SecureField("Password", text: $password).onSubmit { account.header = password.uppercased() }
    Button("New Window") { openWindow(id: "main") }
    Text(account.header)
  }
}
