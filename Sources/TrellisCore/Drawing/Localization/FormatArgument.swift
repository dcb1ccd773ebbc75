import Foundation

/// A value that is interpolated into a key.
struct FormatArgument: Equatable, Sendable {
  let text: Text
  /// What chooses a plural form.
  var number: Double? = nil

  /// A translator may ask for other padding or precision. A specifier of the wrong kind is ignored.
  func text(as specifier: String) -> Text {
    guard let number, let kind: Character = specifier.last, kind != "@" else { return text }
    let flags: Substring = specifier.prefix { !$0.isLetter }
    if "fFeEgG".contains(kind) { return Text(deferring: SpecifiedNumber(value: number, specifier: "\(flags)\(kind)")) }
    guard abs(number) < 0x1p53, let whole: Int = Int(exactly: number) else { return text }
    let base: Character = "xXo".contains(kind) ? kind : "d"
    if flags == "%", base == "d" { return Text(number: whole) }
    return Text(deferring: SpecifiedNumber(value: whole, specifier: "\(flags)ll\(base)"))
  }
}
