/// Evens out the ways in which the same thing can be typed or pasted.
enum TypedText {
  /// Digits of every script become ASCII, wide forms narrow, and each kind of space, minus or apostrophe the plain one.
  /// Marks that only steer the direction of text are dropped.
  static func normalized(_ text: String) -> String {
    var result: String.UnicodeScalarView = String.UnicodeScalarView()
    for scalar: Unicode.Scalar in text.unicodeScalars where !scalar.properties.isBidiControl {
      result.append(plainForm(of: scalar))
    }
    return String(result)
  }

  private static func plainForm(of scalar: Unicode.Scalar) -> Unicode.Scalar {
    if scalar.properties.numericType == .decimal, let digit: Double = scalar.properties.numericValue {
      return Unicode.Scalar(UInt8(ascii: "0") + UInt8(digit))
    }
    if scalar.properties.isWhitespace { return " " }
    return switch scalar {
    case "\u{FF01}"..."\u{FF5E}": Unicode.Scalar(UInt8(scalar.value - 0xFEE0))
    case "\u{2212}": "-"
    case "\u{2019}": "'"
    case "\u{066A}": "%"
    case "\u{060C}": ","
    case "\u{FFE5}": "¥"
    default: scalar
    }
  }
}

extension Character {
  var isASCIIDigit: Bool { isASCII && isNumber }
}
