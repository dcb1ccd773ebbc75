/// Makes `#Preview` into a function, with a symbol by which `trellis snapshot` finds it.
struct PreviewMacro: Macro {
  /// It trails the call, or is its last argument.
  private func closure(in source: String) -> Substring? {
    guard let last = Scanner.tokens(in: source).last else { return nil }
    return last.hasPrefix("(") ? closure(in: String(last.dropFirst().dropLast())) : last.hasPrefix("{") ? last : nil
  }

  func expansion(of use: MacroUse) throws(MacroError) -> String {
    guard let syntax = use.syntax, let discriminator = use.discriminator,
      let closure = closure(in: syntax.source)
    else { throw MacroError("#Preview needs a closure that makes a view") }
    let (properties, views): (String, String) = split(String(closure.dropFirst().dropLast()))
    let place: [Substring] = (syntax.location.fileID ?? syntax.location.fileName).dropLast(".swift".count).split(
      separator: "/")
    let names: [String] = place.suffix(2).reversed().map {
      String($0.map { $0.isASCII && ($0.isLetter || $0.isNumber) ? $0 : "_" })
    }
    // Padded, so that the symbols of a file sort by their places in it.
    let offset: String = String(String(1_000_000_000 + syntax.location.offset).dropFirst())
    return """
      @_silgen_name("trellis_preview_\(names.joined(separator: "__"))__\(offset)") @MainActor
      \(use.lexicalContext?.isEmpty == false ? "static " : "")func \(discriminator)7previewfMu_() -> _Preview {
        struct Previewed: View {
          \(properties)
          var body: some View { \(views) }
        }
        return _Preview(Previewed())
      }
      """
  }

  /// Takes out the declarations that are marked `@Previewable`. Each runs to the end of its line, or of its brackets.
  private func split(_ body: String) -> (properties: String, views: String) {
    var (properties, rest): (String, Substring) = ("", body[...])
    var tokens: ArraySlice<Substring> = Scanner.tokens(in: body)[...]
    while tokens.starts(with: ["@", "Previewable"]) {
      tokens = tokens.dropFirst(2)
      guard let first = tokens.first else { break }
      var last: Substring = first
      var hasName: Bool = false
      while let next = tokens.first, next != ";",
        !hasName || next == "." || last == "="
          || !body[last.endIndex..<max(last.endIndex, next.startIndex)].contains(where: \.isNewline)
      {
        hasName = hasName || next == "var" || next == "let"
        last = tokens.removeFirst()
      }
      if tokens.first == ";" { tokens.removeFirst() }
      properties += body[first.startIndex..<last.endIndex] + "\n"
      rest = body[(tokens.first?.startIndex ?? body.endIndex)...]
    }
    return (properties, rest + "\n")
  }
}

/// Only a mark, for `#Preview` to find.
struct PreviewableMacro: Macro {
  func expansion(of use: MacroUse) throws(MacroError) -> String { "" }
}
