import Testing

@testable import TrellisContainer

struct ApplicationIDTests {
  private func applicationID(of id: String) -> String {
    AppIdentity(id: id, projectKey: "", folders: .own, sharedFolders: [], groups: [], formerDomain: "").applicationID
  }

  @Test(arguments: [
    ("org.example.Notes", "org.example.Notes"), ("org.example.my-app", "org.example.my-app"),
    ("org.example.Notes_partial", "org.example.Notes_partial"), ("com.37signals.2do", "com._37signals._2do"),
    ("Hello-3fau0ee1h8lno", "local.Hello-3fau0ee1h8lno"), ("7", "local._7"), ("org..example.", "org.example"),
    ("Caf\u{E9}-1", "local.Caf_-1"), ("Cafe\u{301}-1", "local.Caf_-1"), ("a b/c\n.d", "a_b_c_.d"), ("", "local.app"),
    ("...", "local.app"),
  ])
  func anIDIsChangedOnlyWhereItIsNoBusName(id: String, expected: String) {
    #expect(applicationID(of: id) == expected)
  }

  @Test func aLongIDIsCutAndStaysABusName() {
    let long: String = String(repeating: "a", count: 199)
    #expect(applicationID(of: "org." + long) == "org." + long.prefix(196))
    #expect(applicationID(of: "b." + long.dropLast(2) + ".c") == "b." + long.dropLast(2))
  }
}
