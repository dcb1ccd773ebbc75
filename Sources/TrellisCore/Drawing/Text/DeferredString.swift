import Foundation

/// A value in a text, which becomes a string only where the text is shown, since that is where the locale is known.
package protocol DeferredString: Equatable {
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
    areSameOrNaN(first.value, second.value) && first.specifier == second.specifier
  }
}

/// Texts that have no style, which are shown as one run.
struct JoinedStrings: DeferredString {
  let pieces: [Text]

  func string(in context: FormatContext) -> String { pieces.reduce(into: "") { $0 += $1.string(in: context) } }
}

/// NaN is unequal to itself, and must not make its text so.
package func areSameOrNaN<Value: Equatable>(_ first: Value, _ second: Value) -> Bool {
  first == second || (first != first && second != second)
}

extension Text {
  package init(deferring value: some DeferredString) {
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
