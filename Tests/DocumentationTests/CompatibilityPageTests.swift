import Foundation
import Testing

/// `Usage/names.tsv` has a kind, a name, and how many of 39 public repositories use it.
struct CompatibilityPageTests {
  private static let root: URL = URL(filePath: #filePath).resolvingSymlinksInPath().appending(path: "../../..")
    .standardized
  /// The kinds that are counted against Apple's interface. Each is a heading in the lists.
  private static let kinds: [String] = ["View modifiers", "Types", "Environment values", "Scene modifiers"]

  private func read(_ path: String) throws -> String {
    try String(contentsOf: Self.root.appending(path: path), encoding: .utf8)
  }

  /// The names in the first column of the tables under some headings, in a page of `docs/compatibility`.
  private func names(under headings: [String], in list: String) throws -> Set<String> {
    let sections: [String] = try read("docs/compatibility/\(list).md").components(separatedBy: "\n## ")
    let wanted: [String] = sections.filter { section in headings.contains { section.hasPrefix($0 + "\n") } }
    let rows: [Substring] = wanted.joined(separator: "\n").split(separator: "\n").filter { $0.hasPrefix("| ") }
    let cells: [Substring] = rows.map { $0.split(separator: "|")[0] }
    return Set(
      cells.flatMap { $0.split(separator: ",").compactMap { $0.wholeMatch(of: /\s*`(\w+)`\s*/).map { String($0.1) } } })
  }

  /// The front page, with no line breaks.
  private func frontPage() throws -> String { try read("docs/compatibility.md").replacing("\n", with: " ") }

  /// The names that the sources declare for users.
  private func declaredNames() throws -> Set<String> {
    // Observation is the toolchain's.
    var names: Set<String> = ["Observable", "ObservationIgnored"]
    let declaration: NSRegularExpression = try NSRegularExpression(
      pattern: #"public (?:[a-z()]+ )*?(?:struct|class|enum|protocol|typealias|func|var|let|macro) `?(\w+)"#)
    for path in try FileManager.default.subpathsOfDirectory(atPath: Self.root.appending(path: "Sources").path)
    where path.hasSuffix(".swift") && !path.hasPrefix("TrellisCLI") {
      let text: NSString = NSString(string: try read("Sources/" + path))
      for match in declaration.matches(in: String(text), range: NSRange(location: 0, length: text.length)) {
        names.insert(text.substring(with: match.range(at: 1)))
      }
    }
    return names
  }

  @Test func theCountsAgainstApplesInterfaceAreThoseOfTheLists() throws {
    let page: String = try frontPage()
    let totals: [Int] = [362, 609, 89, 17]
    let accepted: [Int] = try Self.kinds.map { try names(under: [$0], in: "accepted").count }
    let missing: [Int] = try Self.kinds.map { try names(under: [$0], in: "missing").count }
    var implemented: [Int] = []
    for (index, kind) in Self.kinds.enumerated() {
      implemented.append(totals[index] - accepted[index] - missing[index])
      let row: String =
        "| \(kind) | \(totals[index]) | \(implemented[index]) | \(accepted[index]) | \(missing[index]) |"
      #expect(page.contains(row), "\(row)")
    }
    let sums: [Int] = [totals, implemented, accepted, missing].map { (counts: [Int]) -> Int in counts[0] + counts[1] }
    let sentence: String =
      "Of the \(sums[0]) view modifiers and types together, \(sums[1]) are implemented, "
      + "\(sums[2]) are accepted and \(sums[3]) are missing."
    #expect(page.contains(sentence), "\(sentence)")
  }

  @Test func whatIsAcceptedIsDeclaredAndWhatIsMissingIsNot() throws {
    let declared: Set<String> = try declaredNames()
    let accepted: Set<String> = try names(under: Self.kinds + ["Other names"], in: "accepted")
    let missing: Set<String> = try names(
      under: Self.kinds + ["Bridges to UIKit and AppKit", "Other names"], in: "missing")
    #expect(accepted.subtracting(declared).sorted() == [])
    // These are declared as something else: a modifier, and a property of a font.
    #expect(missing.intersection(declared).sorted() == ["disableAutocorrection", "lineHeight"])
  }

  @Test func everyCommonNameIsInOneClassAndTheCountsAreTrue() throws {
    let page: String = try frontPage()
    let accepted: Set<String> = try names(under: Self.kinds + ["Other names"], in: "accepted")
    let missingValues: Set<String> = try names(under: ["Environment values"], in: "missing")
    let missingOthers: Set<String> = try names(
      under: ["View modifiers", "Types", "Scene modifiers", "Bridges to UIKit and AppKit", "Other names"], in: "missing"
    )
    let declared: Set<String> = try declaredNames()
    let lines: [Substring] = try read("Tests/DocumentationTests/Usage/names.tsv").split(separator: "\n")
    let usage: [(name: String, users: Int, isMissing: Bool)] = lines.map { line in
      let fields: [Substring] = line.split(separator: "\t")
      let name: String = String(fields[1].split { ".:@#".contains($0) }.last ?? "")
      let missing: Set<String> = fields[0] == "envkey" ? missingValues : missingOthers
      return (name, Int(fields[2]) ?? 0, missing.contains(name))
    }
    #expect(usage.filter { declared.contains($0.name) == $0.isMissing }.map(\.name) == [])
    #expect(usage.filter { $0.users >= 4 && $0.isMissing }.map(\.name) == [])
    let counts: [Int] = [usage.count { accepted.contains($0.name) }, usage.count { $0.isMissing }]
    let sentence: String =
      "Of the \(usage.count) SwiftUI names that two or more of 39 public repositories use, \(usage.count - counts[0] - counts[1]) are implemented, "
      + "\(counts[0]) are accepted with no meaning on any host, and \(counts[1]) are missing."
    #expect(page.contains(sentence), "\(sentence)")
  }

  @Test func theCommandKnowsTheModifiersThatHaveNoEffect() throws {
    let accepted: Set<String> = try names(under: ["View modifiers", "Scene modifiers", "Other names"], in: "accepted")
    let command: String = try read("Sources/TrellisCLI/Checking/IdleAPIs.swift")
    // The first is no call. The command goes by names, and a scene's modifier with the second name works.
    let calls: Set<String> = accepted.filter { $0.first?.isLowercase == true }.subtracting([
      "accessibilityAssistiveAccessEnabled", "handlesExternalEvents",
    ])
    #expect(calls.count > 10)
    #expect(calls.filter { !command.contains("\"\($0)\"") }.sorted() == [])
  }
}
