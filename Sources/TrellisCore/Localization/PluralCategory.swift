/// The forms that a noun takes after a number, by the Unicode CLDR's cardinal rules.
enum PluralCategory: String, CaseIterable {
  case zero, one, two, few, many, other

  /// A language that is not listed follows English.
  init(of number: Double, in tag: String) {
    let language: Substring = tag == "pt-pt" ? "it" : tag.prefix { $0 != "-" }
    guard let whole: Int = Int(exactly: abs(number)) else {
      self = Self.ofFraction(abs(number), in: language)
      return
    }
    self = Self.ofWhole(whole, in: language)
  }

  private static func ofWhole(_ count: Int, in language: Substring) -> PluralCategory {
    let (units, tens): (Int, Int) = (count % 10, count % 100)
    let endsInOne: Bool = units == 1 && tens != 11
    let endsInFew: Bool = (2...4).contains(units) && !(12...14).contains(tens)
    let isTeen: Bool = (11...19).contains(tens)
    let large: PluralCategory = count > 0 && count % 1_000_000 == 0 ? .many : .other
    switch language {
    case "zh", "ja", "ko", "th", "vi", "id", "ms", "my", "km", "lo", "yue": return .other
    case "fr", "pt": return count <= 1 ? .one : large
    case "es", "it", "ca": return count == 1 ? .one : large
    case "hi", "bn", "fa", "gu", "kn", "am", "zu", "pa", "hy": return count <= 1 ? .one : .other
    case "ru", "uk", "be": return endsInOne ? .one : endsInFew ? .few : .many
    case "hr", "sr", "bs": return endsInOne ? .one : endsInFew ? .few : .other
    case "is", "mk": return endsInOne ? .one : .other
    case "pl": return count == 1 ? .one : endsInFew ? .few : .many
    case "cs", "sk": return count == 1 ? .one : (2...4).contains(count) ? .few : .other
    case "sl": return tens == 1 ? .one : tens == 2 ? .two : (3...4).contains(tens) ? .few : .other
    case "lt": return isTeen || units == 0 ? .other : units == 1 ? .one : .few
    case "lv": return isTeen || units == 0 ? .zero : units == 1 ? .one : .other
    case "ro": return count == 1 ? .one : count == 0 || (1...19).contains(tens) ? .few : .other
    case "he": return count == 1 ? .one : count == 2 ? .two : .other
    case "ar": return count <= 2 ? allCases[count] : (3...10).contains(tens) ? .few : tens >= 11 ? .many : .other
    default: return count == 1 ? .one : .other
    }
  }

  private static func ofFraction(_ number: Double, in language: Substring) -> PluralCategory {
    switch language {
    case "fr", "pt", "da", "hy": number < 2 ? .one : .other
    case "hi", "bn", "fa", "gu", "kn", "am", "zu", "he": number < 1 ? .one : .other
    case "cs", "sk", "lt": .many
    case "ro", "sl": .few
    default: .other
    }
  }
}
