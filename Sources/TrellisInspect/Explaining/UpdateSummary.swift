/// One update in a few lines, for watching an app.
package struct UpdateSummary: Codable, CustomStringConvertible, Sendable {
  package let number: Int
  package let seconds: Double
  package let causes: [String]
  package let writes: [Explanation.Step]
  /// How many times the body of each type of view ran.
  package let bodies: [String: Int]
  package let attributes: Int

  package var description: String {
    let ran: [String] = bodies.sorted { ($1.value, $0.key) < ($0.value, $1.key) }.map { $1 == 1 ? $0 : "\($0) × \($1)" }
    let heading: String =
      "Update \(number): \(counted(attributes, "attribute")) in \(milliseconds(seconds))"
      + (causes.isEmpty ? "" : ", after " + causes.joined(separator: ", "))
    return plainText(
      [heading] + writes.map { "  " + $0.text } + (ran.isEmpty ? [] : ["  bodies: " + ran.joined(separator: ", ")]))
  }
}

extension Archive {
  func summary(ofUpdate index: Int) -> UpdateSummary {
    let own: ArraySlice<Step> = steps[steps(ofUpdate: index)]
    let written: [Write] = own.flatMap { $0.writes ?? [] }.distinct.prefix(20).map { writes[$0] }
    return UpdateSummary(
      number: updates[index].number, seconds: updates[index].seconds,
      causes: ([updates[index].event] + written.map(\.cause)).compactMap { $0 }.distinct, writes: written.map(\.step),
      bodies: own.compactMap(\.run).reduce(into: [:]) { $0[views[$1.view].name, default: 0] += 1 },
      attributes: own.count)
  }
}
