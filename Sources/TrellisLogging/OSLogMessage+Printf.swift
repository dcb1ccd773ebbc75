import Foundation

extension OSLogMessage {
  /// Reads a format such as `%{public}@ took %.2f`.
  ///
  /// Each argument is written by its own type, so one that does not fit its placeholder cannot crash the app.
  init(format: StaticString, arguments: [any CVarArg]) {
    var parts: [OSLogInterpolation.Part] = []
    var arguments: ArraySlice<any CVarArg> = arguments[...]
    var rest: Substring = format.description[...]
    while !rest.isEmpty {
      let literal: Substring = rest.prefix { $0 != "%" }
      parts.append(OSLogInterpolation.Part(privacy: .public) { String(literal) })
      rest = rest[literal.endIndex...].dropFirst()
      guard let placeholder: Placeholder = Placeholder(reading: &rest, arguments: &arguments) else { continue }
      parts.append(placeholder.part(taking: &arguments))
    }
    self.init(parts: parts)
  }
}

private struct Placeholder {
  /// The words between braces.
  private var notes: [String] = []
  /// The flags, width and precision.
  private var shape: String = ""
  private let letter: Character

  init?(reading rest: inout Substring, arguments: inout ArraySlice<any CVarArg>) {
    if rest.first == "{" {
      let inside: Substring = rest.dropFirst().prefix { $0 != "}" }
      notes = inside.split(separator: ",").map { $0.trimmingCharacters(in: .whitespaces) }
      rest = rest[inside.endIndex...].dropFirst()
    }
    while let next: Character = rest.first, "-+ #.*0123456789".contains(next) {
      shape += next == "*" ? String((arguments.popFirst() as? any BinaryInteger).map { Int($0) } ?? 0) : String(next)
      rest = rest.dropFirst()
    }
    rest = rest.drop { "hlqLztj".contains($0) }
    guard let letter: Character = rest.popFirst() else { return nil }
    self.letter = letter
  }

  func part(taking arguments: inout ArraySlice<any CVarArg>) -> OSLogInterpolation.Part {
    guard letter != "%" else { return OSLogInterpolation.Part(privacy: .public) { "%" } }
    guard let value: any CVarArg = arguments.popFirst() else {
      return OSLogInterpolation.Part(privacy: .public) { "<missing>" }
    }
    let isScalar: Bool = type(of: value) is any Numeric.Type || type(of: value) == Bool.self
    return OSLogInterpolation.Part(privacy: isScalar ? privacy.forScalar : privacy) { text(of: value) }
  }

  private var privacy: OSLogPrivacy {
    let mask: OSLogPrivacy.Mask = notes.contains("mask.hash") ? .hash : .none
    if notes.contains("private") || notes.contains("sensitive") { return .private(mask: mask) }
    return notes.contains("public") ? .public : .auto(mask: mask)
  }

  private var meaning: OSLogInt32ExtendedFormat? {
    let formats: [String: OSLogInt32ExtendedFormat] = [
      "bool": .truth, "BOOL": .answer, "errno": .darwinErrno, "darwin.errno": .darwinErrno, "darwin.mode": .darwinMode,
      "darwin.signal": .darwinSignal, "time_t": .secondsSince1970, "bytes": .byteCount, "iec-bytes": .byteCountIEC,
      "bitrate": .bitrate, "iec-bitrate": .bitrateIEC, "network:in_addr": .ipv4Address,
    ]
    return notes.compactMap { formats[$0] }.first
  }

  private func text(of value: any CVarArg) -> String {
    if let number = value as? any BinaryFloatingPoint, "fFeEgGaA".contains(letter) {
      return String(format: "%\(shape)\(letter)", Double(number))
    }
    let whole: Int? =
      (value as? any BinaryInteger).map { Int(truncatingIfNeeded: $0) } ?? (value as? Bool).map { $0 ? 1 : 0 }
    if let whole, "diuoxX".contains(letter) {
      return meaning?.text(of: whole) ?? String(format: "%\(shape)l\(letter)", whole)
    }
    let width: Int = Int(shape.prefix { $0 != "." }) ?? 0
    let alignment: OSLogStringAlignment = width < 0 ? .left(columns: -width) : .right(columns: width)
    return alignment.padding(String(describing: value))
  }
}
