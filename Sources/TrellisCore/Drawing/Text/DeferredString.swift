import Foundation

/// A value in a text, which becomes a string only where the text is shown, since that is where the locale is known.
protocol DeferredString: Equatable {
  func string(in context: FormatContext) -> String
}

/// Any deferred string, in one word. It is never changed, and SwiftUI asks no value in a `Text` to be sendable.
final class AnyDeferredString: Equatable, @unchecked Sendable {
  let base: any DeferredString

  init(_ base: some DeferredString) {
    self.base = base
  }

  static func == (first: AnyDeferredString, second: AnyDeferredString) -> Bool {
    func isEqual<Value: DeferredString>(_ value: Value) -> Bool { value == second.base as? Value }
    return first === second || isEqual(first.base)
  }
}

struct DeferredInteger<Value: BinaryInteger>: DeferredString {
  let value: Value

  func string(in context: FormatContext) -> String { context.string(for: value) }
}

/// A number with a `printf` specifier.
struct SpecifiedNumber<Value: Numeric & CVarArg>: DeferredString {
  let value: Value
  let specifier: String

  func string(in context: FormatContext) -> String {
    String(format: specifier, locale: context.locale(for: .numbers), arguments: [value])
  }

  static func == (first: Self, second: Self) -> Bool {
    areSame(first.value, second.value) && first.specifier == second.specifier
  }
}

struct FormattedValue<Format: FormatStyle>: DeferredString
where Format.FormatInput: Equatable, Format.FormatOutput == String {
  let value: Format.FormatInput
  let format: Format

  func string(in context: FormatContext) -> String { context.applied(to: format).format(value) }

  static func == (first: Self, second: Self) -> Bool {
    areSame(first.value, second.value) && first.format == second.format
  }
}

/// A value as a formatter writes it. The formatter is a copy, since the app may change its own for the next text.
struct FormatterValue<Value: Equatable>: DeferredString {
  let value: Value
  let formatter: Formatter
  /// What the formatter wrote when the text was made, which stands for its settings in a comparison.
  let written: String

  func string(in context: FormatContext) -> String {
    if context.isStandard, context.user.isUniform { return written }
    return context.applied(to: formatter).string(for: value) ?? written
  }

  static func == (first: Self, second: Self) -> Bool {
    areSame(first.value, second.value) && first.written == second.written
  }
}

/// Texts that have no style, which are shown as one run.
struct JoinedStrings: DeferredString {
  let pieces: [Text]

  func string(in context: FormatContext) -> String { pieces.reduce(into: "") { $0 += $1.string(in: context) } }
}

/// NaN is unequal to itself, and must not make its text so.
private func areSame<Value: Equatable>(_ first: Value, _ second: Value) -> Bool {
  first == second || (first != first && second != second)
}

extension Text {
  init(deferring value: some DeferredString) {
    self.init(storage: .deferred(AnyDeferredString(value)))
  }

  /// Creates text that shows a whole number as the locale writes it.
  package init(number: some BinaryInteger) {
    // No locale groups three digits, and these have no sign, so only the shapes of the digits can differ.
    if let small: Int = Int(exactly: number), (0..<1000).contains(small) {
      self.init(storage: .digits(String(small)))
    } else {
      self.init(deferring: DeferredInteger(value: number))
    }
  }
}
