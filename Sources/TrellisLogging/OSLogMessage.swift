import Foundation

/// Who may see a value in a message.
public struct OSLogPrivacy: Sendable {
  /// What stands in for a value that is hidden.
  public enum Mask: Sendable {
    /// A number that is the same for equal values, until the app ends.
    case hash
    case none
  }

  enum Level {
    case `public`, auto, `private`
  }

  let level: Level
  let mask: Mask

  public static var `public`: OSLogPrivacy { OSLogPrivacy(level: .public, mask: .none) }
  /// Numbers and Booleans are public. Anything else shows only in a terminal.
  public static var auto: OSLogPrivacy { auto(mask: .none) }
  public static var `private`: OSLogPrivacy { `private`(mask: .none) }
  public static var sensitive: OSLogPrivacy { `private` }

  public static func auto(mask: Mask) -> OSLogPrivacy { OSLogPrivacy(level: .auto, mask: mask) }
  public static func `private`(mask: Mask) -> OSLogPrivacy { OSLogPrivacy(level: .private, mask: mask) }
  public static func sensitive(mask: Mask) -> OSLogPrivacy { `private`(mask: mask) }
}

/// How a floating-point number is written in a message.
public struct OSLogFloatFormatting: Sendable {
  fileprivate let format: String

  public static var fixed: OSLogFloatFormatting { OSLogFloatFormatting(format: "%f") }

  public static func fixed(precision: Int) -> OSLogFloatFormatting { OSLogFloatFormatting(format: "%.\(precision)f") }
}

/// A message for a logger, written as a string literal. Its values are worked out only if it is written.
public struct OSLogMessage: ExpressibleByStringInterpolation {
  private let parts: [OSLogInterpolation.Part]

  public init(stringLiteral value: String) {
    parts = [OSLogInterpolation.Part(privacy: .public) { value }]
  }

  public init(stringInterpolation: OSLogInterpolation) {
    parts = stringInterpolation.parts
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

/// Collects the parts of a message.
public struct OSLogInterpolation: StringInterpolationProtocol {
  fileprivate struct Part {
    let privacy: OSLogPrivacy
    let text: () -> String
  }

  fileprivate var parts: [Part] = []

  public init(literalCapacity: Int, interpolationCount: Int) {}

  public mutating func appendLiteral(_ literal: String) {
    parts.append(Part(privacy: .public) { literal })
  }

  /// Adds a value's description.
  public mutating func appendInterpolation<Value>(
    _ value: @autoclosure @escaping () -> Value, privacy: OSLogPrivacy = .auto
  ) {
    let isPlain: Bool = Value.self is any Numeric.Type || Value.self == Bool.self
    parts.append(Part(privacy: isPlain && privacy.level == .auto ? .public : privacy) { String(describing: value()) })
  }

  /// Adds a number in a format.
  public mutating func appendInterpolation<Value: BinaryFloatingPoint>(
    _ value: @autoclosure @escaping () -> Value, format: OSLogFloatFormatting, privacy: OSLogPrivacy = .auto
  ) {
    parts.append(
      Part(privacy: privacy.level == .auto ? .public : privacy) { String(format: format.format, Double(value())) })
  }
}
