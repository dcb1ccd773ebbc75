import Foundation
import Testing

struct MacroErrorTests {
  @Test func anErrorInAPredicateIsPlacedInTheUsersTextAndLeftOut() throws {
    let trellis: Installation = try Installation()
    try trellis.write(
      """
      import SwiftData
      import SwiftUI

      struct Tag: Equatable { var name: String }
      func refused() -> Predicate<Tag> {
        #Predicate { $0.name.hasPrefix("a") }
      }
      func uncodable(_ tag: Tag) -> Predicate<Tag> {
        #Predicate { $0 == tag }
      }
      @main struct A: App {
        let fine = #Predicate<Tag> { $0.name.localizedStandardContains("e") }
        var body: some Scene { WindowGroup { Text("Found \\((try? [Tag(name: "É")].filter(fine).count) ?? 0)") } }
      }
      """, to: "A.swift")
    let errors: String = try trellis.run("run", "A.swift").errors
    #expect(
      errors.contains("A.swift:6:24: error: A predicate cannot call 'hasPrefix(_:)'. It can call 'starts(with:)'"))
    #expect(errors.contains("A.swift:9:3: error: "), "\(errors)")
    let check: String = try trellis.run("check", "A.swift").output
    #expect(check.matches(of: /A\.swift:(\d+)/).map(\.1).sorted() == ["6", "9"], "\(check)")
    let partial: Installation.Outcome = try trellis.run("run", "A.swift", "--partial")
    #expect(partial.lines.contains("Found 1"), "\(partial.errors)")
  }
}
