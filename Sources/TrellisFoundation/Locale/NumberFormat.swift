import Foundation

/// One of Foundation's nine formats for numbers.
package protocol NumberFormat {
  var locale: Locale { get }
  /// The code of the currency, if it is for money.
  var currency: String? { get }
}

extension NumberFormat {
  package var currency: String? { nil }
}

extension IntegerFormatStyle: NumberFormat {}
extension FloatingPointFormatStyle: NumberFormat {}
extension Decimal.FormatStyle: NumberFormat {}

extension IntegerFormatStyle.Percent: NumberFormat {}
extension FloatingPointFormatStyle.Percent: NumberFormat {}
extension Decimal.FormatStyle.Percent: NumberFormat {}

extension IntegerFormatStyle.Currency: NumberFormat {
  package var currency: String? { currencyCode }
}

extension FloatingPointFormatStyle.Currency: NumberFormat {
  package var currency: String? { currencyCode }
}

extension Decimal.FormatStyle.Currency: NumberFormat {
  package var currency: String? { currencyCode }
}
