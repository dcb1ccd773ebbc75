import Foundation

/// A part of a `printf` format, as string tables write them.
package enum FormatPiece: Equatable {
  case literal(String)
  /// The position counts from 0. The specifier has none, as in "%.2f".
  case argument(position: Int?, specifier: String)
  /// A reference to plural forms, as in "%#@files@".
  case variable(position: Int?, name: String)

  /// A percent sign that starts no specifier stays as it is.
  static func all(in format: String) -> [FormatPiece] {
    var pieces: [FormatPiece] = []
    var rest: Substring.UnicodeScalarView = format[...].unicodeScalars
    func take(_ set: String) -> String {
      let run: Substring.UnicodeScalarView = rest.prefix(while: set.unicodeScalars.contains)
      rest = rest[run.endIndex...]
      return String(run)
    }
    func skip(_ text: String) -> Bool {
      guard rest.starts(with: text.unicodeScalars) else { return false }
      rest = rest.dropFirst(text.unicodeScalars.count)
      return true
    }
    func specifier() -> FormatPiece? {
      if skip("%") { return .literal("%") }
      let digits: String = take("0123456789")
      let position: Int? = skip("$") ? (Int(digits) ?? 0) - 1 : nil
      if skip("#@"), let end = rest.firstIndex(of: "@") {
        defer { rest = rest[end...].dropFirst() }
        return .variable(position: position, name: String(rest[..<end]))
      }
      // A string catalog may name an argument, as in "%1$(name)@". The name is only for the code that Xcode writes.
      if rest.first == "(", let end = rest.firstIndex(of: ")") { rest = rest[end...].dropFirst() }
      let flags: String = (position == nil ? digits : "") + take("-+#.0123456789") + take("hlqzt")
      guard flags.count <= 8, let kind = rest.popFirst(), "@dDiuUxXofFeEgG".unicodeScalars.contains(kind) else {
        return nil
      }
      return .argument(position: position, specifier: "%\(flags)\(kind)")
    }
    while let percent = rest.firstIndex(of: "%") {
      pieces.append(.literal(String(rest[..<percent])))
      let after: Substring.UnicodeScalarView = rest[percent...].dropFirst()
      rest = after
      let piece: FormatPiece? = specifier()
      if piece == nil { rest = after }
      pieces.append(piece ?? .literal("%"))
    }
    return pieces + [.literal(String(rest))]
  }
}

extension Double {
  /// The commonest types come first, since a cast to a protocol searches the whole process.
  package init?<Value>(numeric value: Value) {
    switch value {
    case let number as Double: self = number
    case let number as Int: self = Double(number)
    case let number as CGFloat: self = Double(number)
    case let number as Float: self = Double(number)
    case let number as any BinaryInteger: self = Double(number)
    default: return nil
    }
  }
}
