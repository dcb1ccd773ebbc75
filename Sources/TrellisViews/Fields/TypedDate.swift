import Foundation

/// Checks that a date is what was typed.
///
/// Foundation's parsers guess: 30 February becomes 2 March, and the German "3.2.2026" is read as an American date. So
/// the date is written again, and must have the same numbers, words and separators as the text.
enum TypedDate {
  private enum Token: Equatable {
    case number(Int?, digits: Int)
    case word(String)
    /// What stands between two numbers, where it is more than spaces and commas.
    case separator(String)
  }

  /// - Parameter calendar: What counts the years, for a format that writes only two digits of them.
  static func isMeant(_ date: Date, by text: String, calendar: Calendar, write: (Date) -> String) -> Bool {
    let shown: String = write(date)
    let typed: [Token] = tokens(in: text)
    let expected: [Token] = tokens(in: shown)
    let year: Int = calendar.component(.year, from: date)
    guard typed.count == expected.count, zip(typed, expected).allSatisfy({ matches($0, $1, year: year) }) else {
      return false
    }
    // Typed with one digit or two, the year 26 is far more likely to mean 2026. Some calendars count from an era.
    let countsFromEra: Bool = [.japanese, .republicOfChina, .chinese].contains(calendar.identifier)
    if year < 100, !countsFromEra, !typed.contains(.number(year, digits: 4)) { return false }
    // When the clocks go back, an hour's times come twice.
    let showsTime: Bool = write(date - 3 * 3600) != shown && write(date + 3 * 3600) != shown
    return !showsTime || (write(date - 3600) != shown && write(date + 3600) != shown)
  }

  private static func matches(_ typed: Token, _ expected: Token, year: Int) -> Bool {
    switch (typed, expected) {
    case (.number(let first, _), .number(let second, let shownLength)):
      // A whole year may be typed where two digits are shown. The other way round, the century would be a guess.
      return first == second || (first == year && shownLength == 2 && second == year % 100)
    case (.word(let first), .word(let second)):
      return first.hasPrefix(second) || second.hasPrefix(first)
    default:
      return typed == expected
    }
  }

  private static func tokens(in text: String) -> [Token] {
    var tokens: [Token] = []
    var rest: Substring = TypedText.normalized(text).lowercased()[...]
    func take(while isWanted: (Character) -> Bool) -> Substring {
      let run: Substring = rest.prefix(while: isWanted)
      rest = rest[run.endIndex...]
      return run
    }
    while let first: Character = rest.first {
      if first.isASCIIDigit {
        let digits: Substring = take(while: \.isASCIIDigit)
        tokens.append(.number(Int(digits), digits: digits.count))
      } else if first.isLetter {
        tokens.append(.word(String(take(while: \.isLetter))))
      } else {
        let marks: String = take { !$0.isASCIIDigit && !$0.isLetter }.filter { $0 != " " && $0 != "," }
        if case .number = tokens.last, rest.first?.isASCIIDigit == true, !marks.isEmpty {
          tokens.append(.separator(marks))
        }
      }
    }
    return tokens
  }
}
