import SwiftUI
import Testing
import TrellisTesting

private let secret: String = "qzxwvk77"

/// What an app might make of a password.
private func derivations(of text: String) -> [String] {
  [Data("u:\(text)".utf8).base64EncodedString(), text.uppercased(), "\(Array(text.utf8))"]
}

private final class Session {
  var token: String = ""
}

private struct Echo: View {
  let text: String
  @State var copy: String

  var body: some View { Text(text).preference(key: Latest.self, value: text) }
}

private enum Latest: PreferenceKey {
  static let defaultValue: String = ""

  static func reduce(value: inout String, nextValue: () -> String) { value += nextValue() }
}

private struct Login: View {
  @State var password: String = ""
  @State var made: [String] = []
  @State var isRevealed: Bool = false
  @State var visits: Int = 0
  @State var session: Session = Session()

  var body: some View {
    if isRevealed { TextField("Password", text: $password) } else { SecureField("Password", text: $password) }
    Button("Eye") { isRevealed.toggle() }
    Button("Visit") { visits += 1000 }
    Button("Go") {
      made = derivations(of: password)
      session.token = made[0]
    }
    VStack { ForEach(made + made, id: \.self) { Echo(text: $0, copy: $0).id($0) } }
      .onPreferenceChange(Latest.self) { _ in }
    Button("Forget") { made = [] }
  }
}

/// Nothing that is made from a secure field's text leaves through the inspector.
@MainActor
struct SecretLeakTests {
  private func everything(in host: TestHost) throws -> String {
    let folder: URL = .temporaryDirectory.appending(path: UUID().uuidString)
    try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
    defer { try? FileManager.default.removeItem(at: folder) }
    try host.writeArchive(to: folder.appending(path: "archive"))
    try host.writeReport(to: folder.appending(path: "report"))
    let files: [String] = try ["archive", "report"].map {
      try String(contentsOf: folder.appending(path: $0), encoding: .utf8)
    }
    var answers: [String] = try [host.viewTree(), host.dot(), host.dot(around: "Login"), host.layout(of: "Login")]
    answers += ["Login", "Echo"].flatMap { [host.why($0).json, host.whyNot($0).json] }
    answers += try [host.displayList(), host.subgraphTree(), "\(host.waste())", "\(host.diagnostics)"]
    return (files + answers).joined()
  }

  private func leaks(in host: TestHost) throws -> [String] {
    let all: Data = Data(try everything(in: host).utf8)
    let pieces: [String] = ["qzx", "vk77", "key Space"] + derivations(of: secret).map { String($0.prefix(8)) }
    return pieces.filter { all.range(of: Data($0.utf8)) != nil }
  }

  @Test func whatIsMadeFromATypedPasswordIsLeftOut() throws {
    let host: TestHost = TestHost(Login())
    try host.type(secret, into: "Password")
    try host.tap("Go")
    try host.tap("Eye")
    try host.type(" ", into: "Password")
    #expect(host.diagnostics.map(\.summary) == ["ForEach has more than one element with the id ‹secure›."])
    #expect(try leaks(in: host) == [])
    try host.tap("Forget")
    #expect(try leaks(in: host) == [])
  }

  @Test func aPrefilledPasswordIsLeftOut() throws {
    let host: TestHost = TestHost(Login(password: secret, made: derivations(of: secret)))
    #expect(try leaks(in: host) == [])
  }

  @Test func aPasswordThatWasTypedInTheOpenIsLeftOutOnceItIsHidden() throws {
    let host: TestHost = TestHost(Login(isRevealed: true))
    try host.type(secret + " ", into: "Password")
    host.press(.delete)
    try host.tap("Go")
    try host.tap("Eye")
    #expect(try leaks(in: host) == [])
  }

  @Test func explanationsStillSayWhatChanged() throws {
    let host: TestHost = TestHost(Login())
    try host.tap("Visit")
    try host.type(secret, into: "Password")
    try host.tap("Go")
    let steps: [String] = host.why("Login").steps.map(\.text)
    #expect(steps.first == "A click on \"Go\"")
    #expect(steps.contains { $0.hasPrefix("Login.made was set (‹secure› → ‹secure›)") })
    #expect(try host.viewTree().contains("1000"))
    #expect(host.archive().writes.first?.change?.new == "1000")
    #expect(host.displayList().contains("Visit"))
  }

  @Test func valuesCanBeAskedFor() throws {
    let host: TestHost = TestHost(Login())
    host.includesSecureValues = true
    try host.type(secret, into: "Password")
    try host.tap("Go")
    #expect(try leaks(in: host).count == 5)
  }

  @Test func withNoTraceAnArchiveHasNoValues() throws {
    let host: TestHost = TestHost(Login(), tracing: false)
    try host.type(secret, into: "Password")
    try host.tap("Go")
    let archive: String = String(decoding: host.archive().data, as: UTF8.self)
    #expect(([secret] + derivations(of: secret)).filter(archive.contains) == [])
  }

  @Test func anEmptySecureFieldHidesNothing() throws {
    let host: TestHost = TestHost(Login())
    try host.tap("Visit")
    #expect(try !everything(in: host).contains("‹secure›"))
  }
}
