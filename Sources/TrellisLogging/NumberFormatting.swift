import Foundation

/// How a floating-point number is written in a message.
public struct OSLogFloatFormatting: Sendable {
  private let format: String

  private init(_ letter: String, _ precision: Int?, _ showsPlus: Bool, _ isUppercase: Bool) {
    let digits: String = precision.map { ".\(max($0, 0))" } ?? ""
    format = "%" + (showsPlus ? "+" : "") + digits + (isUppercase ? letter.uppercased() : letter)
  }

  public static var fixed: Self { Self("f", nil, false, false) }
  public static var exponential: Self { Self("e", nil, false, false) }
  public static var hybrid: Self { Self("g", nil, false, false) }
  public static var hex: Self { Self("a", nil, false, false) }

  public static func fixed(precision: Int? = nil, explicitPositiveSign: Bool = false, uppercase: Bool = false) -> Self {
    Self("f", precision, explicitPositiveSign, uppercase)
  }

  public static func exponential(
    precision: Int? = nil, explicitPositiveSign: Bool = false, uppercase: Bool = false
  ) -> Self { Self("e", precision, explicitPositiveSign, uppercase) }

  public static func hybrid(
    precision: Int? = nil, explicitPositiveSign: Bool = false, uppercase: Bool = false
  ) -> Self { Self("g", precision, explicitPositiveSign, uppercase) }

  public static func hex(explicitPositiveSign: Bool = false, uppercase: Bool = false) -> Self {
    Self("a", nil, explicitPositiveSign, uppercase)
  }

  func text(of value: Double) -> String { String(format: format, value) }
}

/// How a whole number is written in a message.
public struct OSLogIntegerFormatting: Sendable {
  private let radix: Int
  private let prefix: String
  private let showsPlus: Bool
  private let isUppercase: Bool
  private let minDigits: Int

  public static var decimal: Self { decimal(minDigits: 1) }
  public static var hex: Self { hex(minDigits: 1) }
  public static var octal: Self { octal(minDigits: 1) }

  public static func decimal(explicitPositiveSign: Bool = false, minDigits: Int = 1) -> Self {
    Self(radix: 10, prefix: "", showsPlus: explicitPositiveSign, isUppercase: false, minDigits: minDigits)
  }

  public static func hex(
    explicitPositiveSign: Bool = false, includePrefix: Bool = false, uppercase: Bool = false, minDigits: Int = 1
  ) -> Self {
    Self(
      radix: 16, prefix: includePrefix ? "0x" : "", showsPlus: explicitPositiveSign, isUppercase: uppercase,
      minDigits: minDigits)
  }

  public static func octal(
    explicitPositiveSign: Bool = false, includePrefix: Bool = false, uppercase: Bool = false, minDigits: Int = 1
  ) -> Self {
    Self(
      radix: 8, prefix: includePrefix ? "0o" : "", showsPlus: explicitPositiveSign, isUppercase: uppercase,
      minDigits: minDigits)
  }

  func text(of value: some FixedWidthInteger) -> String {
    let digits: String = String(value.magnitude, radix: radix, uppercase: isUppercase)
    let sign: String = value < 0 ? "-" : showsPlus ? "+" : ""
    return sign + prefix + String(repeating: "0", count: max(minDigits - digits.count, 0)) + digits
  }
}

/// How a value is padded to a width in a message.
public struct OSLogStringAlignment: Sendable {
  private let columns: Int
  private let isLeft: Bool

  public static var none: Self { left(columns: 0) }

  public static func left(columns: Int) -> Self { Self(columns: columns, isLeft: true) }
  public static func right(columns: Int) -> Self { Self(columns: columns, isLeft: false) }

  func padding(_ text: String) -> String {
    guard columns > 0 else { return text }
    let spaces: String = String(repeating: " ", count: max(columns - text.count, 0))
    return isLeft ? text + spaces : spaces + text
  }
}
