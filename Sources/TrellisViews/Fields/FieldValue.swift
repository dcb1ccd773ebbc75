import Foundation
import TrellisCore

/// A bound value of any type, as a field writes and reads it.
struct FieldValue {
  /// What is being typed, until it is submitted or the focus leaves.
  struct Draft {
    let text: String
    /// The value, formatted, as the last key left it. If that changes, the app has set it, and the draft is void.
    let outcome: String
    /// What the field showed before the first key.
    let original: String
    /// Puts back the value from before the first key.
    let restore: () -> Void
  }

  /// The value's format in one locale.
  private struct Conversion {
    let formatted: () -> String
    /// Sets the value if the text parses, and says whether it does.
    let accept: (String) -> Bool

    init<Value>(_ value: Binding<Value>, write: @escaping (Value) -> String, read: @escaping (String) -> Value?) {
      formatted = { write(value.wrappedValue) }
      accept = { text in read(text.trimmingCharacters(in: .whitespaces)).map { value.wrappedValue = $0 } != nil }
    }
  }

  let document: EditedDocument
  /// What is wrong with the formatter, if anything.
  private(set) var mistake: String? = nil
  private let conversion: (FormatContext) -> Conversion
  private let makeRestore: () -> () -> Void

  private init<Value>(_ value: Binding<Value>, conversion: @escaping (FormatContext) -> Conversion) {
    self.conversion = conversion
    makeRestore = { { [old = value.wrappedValue] in value.wrappedValue = old } }
    document = EditedDocument(value)
  }

  init<Format: ParseableFormatStyle>(_ value: Binding<Format.FormatInput>, format: Format)
  where Format.FormatOutput == String {
    self.init(value) { context in
      let local: Format = context.applied(to: format)
      return Conversion(value, write: local.format, read: local.value(from:))
    }
  }

  init<Format: ParseableFormatStyle>(optional value: Binding<Format.FormatInput?>, format: Format)
  where Format.FormatOutput == String {
    self.init(value) { context in
      let local: Format = context.applied(to: format)
      return Conversion(value) {
        $0.map(local.format) ?? ""
      } read: { text in
        text.isEmpty ? .some(nil) : local.value(from: text).map { .some($0) }
      }
    }
  }

  init<Value>(_ value: Binding<Value>, formatter: Formatter) {
    self.init(value) { context in
      let local: Formatter = context.applied(to: formatter)
      return Conversion(value, write: local.text(for:), read: local.value(from:))
    }
    if !formatter.canParse {
      mistake = "A TextField's \(type(of: formatter)) cannot read text, so typing changes nothing."
    }
  }

  func text(draft: Binding<Draft?>, in context: FormatContext) -> Binding<String> {
    let conversion: Conversion = conversion(context)
    return Binding {
      let formatted: String = conversion.formatted()
      return draft.wrappedValue.flatMap { $0.outcome == formatted ? $0.text : nil } ?? formatted
    } set: { text in
      let shown: String = conversion.formatted()
      let last: Draft? = draft.wrappedValue.flatMap { $0.outcome == shown ? $0 : nil }
      let restore: () -> Void = last?.restore ?? makeRestore()
      let original: String = last?.original ?? shown
      // The original text means the original value, even where the format has rounded or shortened it.
      if text == original || !conversion.accept(text), last != nil { restore() }
      draft.wrappedValue = Draft(text: text, outcome: conversion.formatted(), original: original, restore: restore)
    }
  }
}

extension ParseableFormatStyle where FormatOutput == String {
  fileprivate func value(from text: String) -> FormatInput? {
    if let traits = self as? any NumberFormat { return TypedNumber.value(of: text, in: self, traits: traits) }
    guard let value: FormatInput = try? parseStrategy.parse(text) else { return nil }
    guard let date = value as? Date else { return (value as? any FloatingPoint)?.isFinite == false ? nil : value }
    // An app's own format may read more than it writes.
    guard self is Date.FormatStyle || self is Date.VerbatimFormatStyle || self is Date.ISO8601FormatStyle else {
      return value
    }
    let calendar: Calendar = (self as? Date.FormatStyle)?.calendar ?? .current
    return TypedDate.isMeant(date, by: text, calendar: calendar) { ($0 as? FormatInput).map(format) ?? "" }
      ? value : nil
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
    if let optional = Value.self as? any OptionalValue.Type {
      return (optional.read(text, with: self) as? [Value])?.first
    }
    let date: Date?
    switch self {
    case let numbers as NumberFormatter: return TypedNumber.value(of: text, in: numbers, as: Value.self)
    case let dates as DateFormatter: date = dates.date(from: text)
    case let dates as ISO8601DateFormatter: date = dates.date(from: text)
    default: date = nil
    }
    let calendar: Calendar = (self as? DateFormatter)?.calendar ?? .current
    guard let date, TypedDate.isMeant(date, by: text, calendar: calendar, write: { string(for: $0) ?? "" }) else {
      return nil
    }
    return date as? Value
  }
}

/// Lets a formatter read the type inside an optional.
private protocol OptionalValue {
  /// A list of one value, or `nil` if the text does not parse.
  static func read(_ text: String, with formatter: Formatter) -> [Self]?
}

extension Optional: OptionalValue {
  fileprivate static func read(_ text: String, with formatter: Formatter) -> [Self]? {
    if text.isEmpty { return [nil] }
    guard let value: Wrapped = formatter.value(from: text) else { return nil }
    return [value]
  }
}
