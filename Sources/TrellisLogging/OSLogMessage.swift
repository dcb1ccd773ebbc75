/// A message for a logger, written as a string literal. Its values are worked out only if it is written.
public struct OSLogMessage: ExpressibleByStringInterpolation {
  let parts: [OSLogInterpolation.Part]

  public init(stringLiteral value: String) {
    parts = [OSLogInterpolation.Part(privacy: .public) { value }]
  }

  public init(stringInterpolation: OSLogInterpolation) {
    parts = stringInterpolation.parts
  }

  init(parts: [OSLogInterpolation.Part]) {
    self.parts = parts
  }

  func text(isWatched: Bool) -> String {
    let texts: [String] = parts.map { part in
      if part.privacy.level == .public || part.privacy.level == .auto && isWatched { return part.text() }
      // Swift seeds its hashes anew in each process, so a short value cannot be looked up.
      return part.privacy.mask == .hash ? "<hash \(String(part.text().hashValue.magnitude, radix: 16))>" : "<private>"
    }
    return texts.joined()
  }
}
