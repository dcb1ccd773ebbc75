import SwiftUI
import Testing
import TrellisTesting

@MainActor
struct SecureFieldTests {
  private struct Credentials {
    var user: String = "annabel"
    var password: String = "Qz7\"Kj"
  }

  @Observable fileprivate final class Vault {
    var key: String = ""
  }

  private final class Legacy: ObservableObject {
    @Published var key: String = ""
  }

  private struct Strength: View {
    let password: String

    var body: some View { Text("\(password.count) characters").id(password) }
  }

  /// It has the state before it has a field, and copies the state about.
  private struct Login: View {
    @State var credentials: Credentials = Credentials()
    @State var isShown: Bool = false
    @State var sent: URL? = nil
    @State var header: String = ""
    @State var vault: Vault = Vault()
    @StateObject var legacy: Legacy = Legacy()

    var body: some View {
      Button("Toggle") { isShown.toggle() }
      Strength(password: credentials.password)
      if isShown {
        SecureField("First", text: $credentials.password)
          .onSubmit { sent = URL(string: "file:///" + credentials.password) }
        SecureField("Second", text: $vault.key).onChange(of: vault.key) { header = "Bearer " + vault.key }
        SecureField("Third", text: $legacy.key)
      }
    }
  }

  @Test func noSecretIsInTheSemanticsOrInAnyFile() throws {
    let host: TestHost = TestHost(Login())
    try host.tap("Toggle")
    try host.type("Xw9Vb\n", into: "First")
    try host.type("Jq Yk4Zp", into: "Second")
    try host.tap("Third")
    host.paste(String(repeating: "Wv8Hx", count: 40))
    host.press(.delete)
    let folder: URL = .temporaryDirectory.appending(path: UUID().uuidString)
    try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
    defer { try? FileManager.default.removeItem(at: folder) }

    for _ in ["with the fields", "after they have gone"] {
      try host.writeArchive(to: folder.appending(path: "archive"))
      try host.writeReport(to: folder.appending(path: "report"))
      let files: [String] = try ["archive", "report"].map {
        try String(contentsOf: folder.appending(path: $0), encoding: .utf8)
      }
      let answers: String = try "\(host.why("Strength")) \(host.whyNot("Login")) \(host.viewTree()) \(host.dot())"
      let all: Data = Data((files.joined() + answers + "\(host.texts) \(host.accessibilityElements)").utf8)
      func has(_ piece: String) -> Bool { all.range(of: Data(piece.utf8)) != nil }
      #expect(["Qz", "Kj", "Xw", "Vb", "Jq", "Bearer J", "Yk", "Zp", "Wv", "Hx", "key Space"].filter(has) == [])
      #expect(["annabel", "‹secure›", "typing in a secure field"].allSatisfy(has))
      try host.tap("Toggle")
    }
  }

  @Test func aSecretCannotBeCopiedOrBroughtBack() throws {
    let text: Box<String> = Box("")
    let host: TestHost = show { SecureField("Password", text: text.binding) }
    try host.type("a b👍🏽", into: "Password")
    for key: KeyEquivalent in ["a", "c", "x", "z"] { host.press(key, modifiers: .control) }
    #expect(host.pasteboard == nil && text.value == "a b👍🏽")
    #expect(host.shownLines == ["••••"] && host.accessibilityElements.map(\.role) == ["secureField"])
  }
}
