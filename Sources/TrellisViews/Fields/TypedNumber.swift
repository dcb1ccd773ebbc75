import Foundation
import TrellisCore

/// Reads a number that was typed into a field, as a value of the binding's type.
enum TypedNumber {
  static func value<Format: ParseableFormatStyle>(of text: String, in format: Format, traits: any NumberFormat)
    -> Format.FormatInput?
  where Format.FormatOutput == String {
    func samples(_ literals: [String]) -> [String] {
      literals.compactMap { exact($0, as: Format.FormatInput.self) }.map(format.format)
    }
    let layout: String =
      traits.currency.map {
        NumberSyntax.layoutSample.formatted(.currency(code: $0).precision(.fractionLength(1)).locale(traits.locale))
      } ?? NumberSyntax.layoutSample.formatted(.number.locale(traits.locale))
    let syntax: NumberSyntax = NumberSyntax(
      layout: layout, positives: samples(["1", "2"]), negatives: samples(["-1", "-2"]), currency: traits.currency)
    let million: Decimal? = (try? format.parseStrategy.parse("1000000")).flatMap { Decimal(string: "\($0)") }
    let factor: Decimal? = factor(stated: million.map { $0 / 1_000_000 }) { sample in
      samples(["\(sample)"]).first.flatMap(syntax.literal)
    }
    guard let factor, let literal: String = syntax.literal(of: text) else { return nil }
    return scaled(literal, by: factor).flatMap { exact($0, as: Format.FormatInput.self) }
  }

  static func value<Value>(of text: String, in formatter: NumberFormatter, as type: Value.Type) -> Value? {
    guard let literal: String = literal(of: text, in: formatter), let number: Double = Double(literal),
      formatter.allowsFloats || number == number.rounded(), number >= formatter.minimum?.doubleValue ?? -.infinity,
      number <= formatter.maximum?.doubleValue ?? .infinity
    else { return nil }
    return exact(literal, as: type)
  }

  private static func literal(of text: String, in formatter: NumberFormatter) -> String? {
    func samples(_ numbers: [Int]) -> [String] { numbers.compactMap { formatter.string(from: NSNumber(value: $0)) } }
    guard formatter.numberStyle != .spellOut, formatter.numberStyle != .ordinal else {
      // Words are taken only as the formatter itself would write them.
      let number: NSNumber? = formatter.number(from: text) ?? Int(text).map(NSNumber.init(value:))
      let isWhole: Bool = Int(text) != nil || number.flatMap(formatter.string(from:))?.lowercased() == text.lowercased()
      return isWhole ? number?.stringValue : nil
    }
    let isMoney: Bool = [.currency, .currencyISOCode, .currencyPlural, .currencyAccounting].contains(
      formatter.numberStyle)
    // The copy has the formatter's separators, and is made to show them all.
    guard let plain = formatter.copy() as? NumberFormatter else { return nil }
    if plain.numberStyle == .scientific { plain.numberStyle = .decimal }
    plain.multiplier = 1
    plain.usesSignificantDigits = false
    plain.maximumIntegerDigits = 42
    plain.maximumFractionDigits = 1
    plain.minimumFractionDigits = 1
    let syntax: NumberSyntax = NumberSyntax(
      layout: plain.string(from: NSDecimalNumber(decimal: NumberSyntax.layoutSample)) ?? "",
      positives: samples([1, 2]), negatives: samples([-1, -2]), currency: isMoney ? formatter.currencyCode : nil)
    let multiplier: Decimal = formatter.multiplier?.decimalValue ?? (formatter.numberStyle == .percent ? 100 : 1)
    let factor: Decimal? = factor(stated: 1 / multiplier) { samples([$0]).first.flatMap(syntax.literal) }
    guard let factor, let literal: String = syntax.literal(of: text) else { return nil }
    return scaled(literal, by: factor)
  }

  /// A percentage, or a format with a scale, shows a multiple of its value. Returns what turns that into the value.
  ///
  /// What a format states can be wrong, as for a pattern with a percent sign. What it shows is right, but may be rounded.
  private static func factor(stated: Decimal?, shown: (Int) -> String?) -> Decimal? {
    for sample in [1_000_000, 10_000, 100, 1] {
      guard let number: Decimal = shown(sample).flatMap({ Decimal(string: $0) }), !number.isZero else { continue }
      let seen: Decimal = Decimal(sample) / number
      return stated.flatMap { abs($0 / seen - 1) < 0.5 ? $0 : nil } ?? seen
    }
    return stated
  }

  /// In decimal arithmetic, so that 7% is exactly what 0.07 is in source code.
  private static func scaled(_ literal: String, by factor: Decimal) -> String? {
    factor == 1 ? literal : Decimal(string: literal).map { ($0 * factor).description }
  }

  /// `nil` if the type cannot hold the number: it is too large, or has a fraction that an integer would lose.
  private static func exact<Value>(_ literal: String, as type: Value.Type) -> Value? {
    func integer<Integer: BinaryInteger>(_ type: Integer.Type) -> Value? {
      Decimal(string: literal).flatMap { Int128($0.description) }.flatMap(Integer.init(exactly:)) as? Value
    }
    func real<Real: BinaryFloatingPoint>(_ type: Real.Type) -> Value? {
      Double(literal).map(Real.init).flatMap { $0.isFinite ? $0 : nil } as? Value
    }
    if let type = type as? any BinaryInteger.Type { return integer(type) }
    if let type = type as? any BinaryFloatingPoint.Type { return real(type) }
    guard let decimal: Decimal = Decimal(string: literal), decimal.isFinite else { return nil }
    return decimal as? Value ?? NSDecimalNumber(decimal: decimal) as? Value
  }
}
