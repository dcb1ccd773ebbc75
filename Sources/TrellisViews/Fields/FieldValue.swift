import Foundation
import TrellisCore

/// A bound value of any type, as a field writes and reads it.
struct FieldValue {
  /// What is being typed, until it is submitted or the focus leaves.
  struct Draft {
    let text: String
    /// The value, formatted, as the last key left it. If that changes, the app has set it, and the draft is void.
    let outcome: String
    /// Puts back the value from before the first key.
    let restore: () -> Void
  }

  /// What is wrong with the formatter, if anything.
  private(set) var mistake: String? = nil
  private let formatted: () -> String
  /// Sets the value if the text parses, and says whether it does.
  private let accept: (String) -> Bool
  private let makeRestore: () -> () -> Void

  private init<Value>(_ value: Binding<Value>, write: @escaping (Value) -> String, read: @escaping (String) -> Value?) {
    formatted = { write(value.wrappedValue) }
    accept = { text in read(text.trimmingCharacters(in: .whitespaces)).map { value.wrappedValue = $0 } != nil }
    makeRestore = { { [old = value.wrappedValue] in value.wrappedValue = old } }
  }

  init<Format: ParseableFormatStyle>(_ value: Binding<Format.FormatInput>, format: Format)
  where Format.FormatOutput == String {
    self.init(value, write: format.format) { format.value(from: $0) }
  }

  init<Format: ParseableFormatStyle>(optional value: Binding<Format.FormatInput?>, format: Format)
  where Format.FormatOutput == String {
    self.init(value) {
      $0.map(format.format) ?? ""
    } read: { text in
      text.isEmpty ? .some(nil) : format.value(from: text).map { .some($0) }
    }
  }

  init<Value>(_ value: Binding<Value>, formatter: Formatter) {
    self.init(value, write: formatter.text(for:), read: formatter.value(from:))
    if !formatter.canParse {
      mistake = "A TextField's \(type(of: formatter)) cannot read text, so typing changes nothing."
    }
  }

  func text(draft: Binding<Draft?>) -> Binding<String> {
    Binding {
      let formatted: String = formatted()
      return draft.wrappedValue.flatMap { $0.outcome == formatted ? $0.text : nil } ?? formatted
    } set: { text in
      let last: Draft? = draft.wrappedValue.flatMap { $0.outcome == formatted() ? $0 : nil }
      let restore: () -> Void = last?.restore ?? makeRestore()
      if !accept(text), last != nil { restore() }
      draft.wrappedValue = Draft(text: text, outcome: formatted(), restore: restore)
    }
  }
}

extension ParseableFormatStyle where FormatOutput == String {
  /// Foundation reads "NaN" and "inf" as numbers, and makes an integer of them.
  fileprivate func value(from text: String) -> FormatInput? {
    let word: String = text.drop { !$0.isLetter && !$0.isNumber && $0 != "∞" }.prefix(3).lowercased()
    if FormatInput.self is any Numeric.Type, word == "nan" || word == "inf" || word.first == "∞" { return nil }
    guard let value: FormatInput = try? parseStrategy.parse(text) else { return nil }
    return (value as? any FloatingPoint)?.isFinite == false ? nil : value
  }
}

// A formatter's own interface is untyped.
extension Formatter {
  /// On Linux, `Formatter` itself has no way to read.
  fileprivate var canParse: Bool {
    self is NumberFormatter || self is DateFormatter || self is ISO8601DateFormatter
  }

  fileprivate func text<Value>(for value: Value) -> String {
    let mirror: Mirror = Mirror(reflecting: value)
    guard let plain: Any = mirror.displayStyle == .optional ? mirror.children.first?.value : value else { return "" }
    return string(for: (plain as? Decimal).map(NSDecimalNumber.init(decimal:)) ?? plain) ?? ""
  }

  fileprivate func value<Value>(from text: String) -> Value? {
    if text.isEmpty, let optional = Value.self as? any ExpressibleByNilLiteral.Type {
      return optional.init(nilLiteral: ()) as? Value
    }
    let parsed: Any? =
      switch self {
      case let numbers as NumberFormatter: numbers.number(from: text)
      case let dates as DateFormatter: dates.date(from: text)
      case let dates as ISO8601DateFormatter: dates.date(from: text)
      default: nil
      }
    guard let parsed else { return .none }
    guard let number = parsed as? NSNumber else { return parsed as? Value }
    guard number.doubleValue.isFinite else { return .none }
    return number as? Value ?? number.floatValue as? Value ?? CGFloat(number.doubleValue) as? Value
      ?? number.decimalValue as? Value
  }
}
