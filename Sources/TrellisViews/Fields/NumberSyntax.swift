import Foundation

/// How a format writes numbers, as far as reading them needs.
///
/// Foundation's parsers guess: they skip a separator wherever it is, so that "12,50" is 1250 in English, and stop at the
/// first letter. This reads all of the text or none of it. It learns the syntax from samples that the format has written.
struct NumberSyntax {
  /// What `layout` must be a writing of, with grouping and one decimal place.
  static let layoutSample: Decimal = Decimal(sign: .plus, exponent: -1, significand: 12_345_678_905)

  /// What is written before and after the digits.
  private struct Affixes: Equatable {
    let prefix: String
    let suffix: String

    init(of text: String) {
      prefix = text.prefix { !$0.isASCIIDigit }.trimmingCharacters(in: .whitespaces)
      suffix = String(text.reversed().prefix { !$0.isASCIIDigit }.reversed()).trimmingCharacters(in: .whitespaces)
    }
  }

  private let decimalSeparators: [Character]
  private let groupSeparators: [Character]
  /// The size of the group beside the decimal separator, and of those before it, which differ in India.
  private let lastGroup: Int
  private let otherGroups: Int
  /// Such as a currency's sign, the longest first. The user may leave them out.
  private let symbols: [String]
  private let negatives: [Affixes]

  /// - Parameters:
  ///   - positives: Some positive numbers in the format.
  ///   - negatives: Some negative ones, if it can write any.
  ///   - currency: A code that may be typed for the currency's sign.
  init(layout: String, positives: [String], negatives: [String], currency: String?) {
    let digits: String = String(
      TypedText.normalized(layout).drop { !$0.isASCIIDigit }.reversed().drop { !$0.isASCIIDigit }.reversed())
    let separators: [Character] = digits.filter { !$0.isASCIIDigit }
    let groups: [Int] = digits.split { !$0.isASCIIDigit }.dropLast().map(\.count)
    let decimal: Character = separators.last ?? "."
    // Arabic's separators mean the same everywhere. Few keyboards have them, so a point serves for the decimal one.
    decimalSeparators = decimal == "٫" ? ["٫", "."] : [decimal, "٫"]
    groupSeparators = separators.dropLast().prefix(1) + [" ", "٬"]
    lastGroup = groups.count > 1 ? groups[groups.count - 1] : 3
    otherGroups = groups.count > 2 ? groups[groups.count - 2] : lastGroup
    let usual: [Affixes] = positives.map { Affixes(of: TypedText.normalized($0)) }
    let parts: [String] = usual.flatMap { [$0.prefix, $0.suffix] }.map { $0.filter { $0 != "+" } }
    symbols = Set(parts + [currency ?? ""]).filter { !$0.isEmpty }.sorted { ($0.count, $0) > ($1.count, $1) }
    self.negatives = negatives.map { Affixes(of: TypedText.normalized($0)) }.filter { !usual.contains($0) }
  }

  /// The number as Swift writes one, such as "-1234.5", or `nil` if the text could mean anything else.
  func literal(of typed: String) -> String? {
    var text: String = TypedText.normalized(typed).trimmingCharacters(in: .whitespaces)
    let affixes: Affixes = Affixes(of: text)
    if negatives.contains(affixes), text.contains(where: \.isASCIIDigit) {
      return unsignedLiteral(of: text.dropFirst(affixes.prefix.count).dropLast(affixes.suffix.count)).map { "-" + $0 }
    }
    for symbol: String in symbols {
      guard let range: Range<String.Index> = text.range(of: symbol, options: .caseInsensitive) else { continue }
      let isBeforeDigits: Bool = !text[..<range.lowerBound].contains(where: \.isASCIIDigit)
      if isBeforeDigits || !text[range.upperBound...].contains(where: \.isASCIIDigit) { text.removeSubrange(range) }
    }
    let signed: Substring = text.drop { $0 == " " }
    guard signed.first == "-" || signed.first == "+" else { return unsignedLiteral(of: signed) }
    return unsignedLiteral(of: signed.dropFirst()).map { signed.prefix(1) + $0 }
  }

  private func unsignedLiteral(of text: Substring) -> String? {
    let parts: [Substring] = text.trimmingCharacters(in: .whitespaces)
      .split(maxSplits: 1, omittingEmptySubsequences: false) { $0 == "e" || $0 == "E" }
    guard let exponent: Int16 = parts.count == 1 ? 0 : Int16(parts[1]) else { return nil }
    let sides: [Substring] = parts[0].split(
      maxSplits: 1, omittingEmptySubsequences: false, whereSeparator: decimalSeparators.contains)
    let fraction: Substring = sides.count == 2 ? sides[1] : ""
    guard let whole: String = wholeDigits(of: sides[0]), fraction.allSatisfy(\.isASCIIDigit),
      !whole.isEmpty || !fraction.isEmpty
    else { return nil }
    return "0\(whole).\(fraction)0e\(exponent)"
  }

  /// A group separator counts only where the locale would put it. Anywhere else it may be meant as a decimal one.
  private func wholeDigits(of text: Substring) -> String? {
    let groups: [Substring] = text.split(omittingEmptySubsequences: false, whereSeparator: groupSeparators.contains)
    guard groups.allSatisfy({ $0.allSatisfy(\.isASCIIDigit) }) else { return nil }
    if groups.count > 1 {
      guard Set(text.filter { !$0.isASCIIDigit }).count == 1, groups[0].first != "0",
        (1...otherGroups).contains(groups[0].count), groups.last?.count == lastGroup,
        groups.dropFirst().dropLast().allSatisfy({ $0.count == otherGroups })
      else { return nil }
    }
    return groups.joined()
  }
}
