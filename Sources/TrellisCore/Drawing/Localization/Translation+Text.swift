extension Translation {
  /// The translation with its arguments in place, and styled by any Markdown in it.
  func text(with arguments: [FormatArgument]) -> Text {
    guard !arguments.isEmpty else { return TextTemplate.text(for: plainFormat, isEnglish: isEnglish) }
    var template: TextTemplate = TextTemplate(isEnglish: isEnglish)
    for piece: FormatPiece in pieces(for: arguments.map(\.number)) {
      if case .literal(let literal) = piece {
        template.append(literal: literal)
      } else {
        template.append(value: piece.text(with: arguments))
      }
    }
    return template.text
  }

  /// With no arguments, specifiers stay for `String(format:)`.
  func string(with arguments: [FormatArgument], in context: FormatContext) -> String {
    guard !arguments.isEmpty else { return plainFormat }
    return pieces(for: arguments.map(\.number)).map { $0.text(with: arguments).string(in: context) }.joined()
  }
}

extension FormatPiece {
  fileprivate func text(with arguments: [FormatArgument]) -> Text {
    switch self {
    case .literal(let text), .variable(_, let text): Text(verbatim: text)
    case .argument(let index?, let specifier) where arguments.indices.contains(index):
      arguments[index].text(as: specifier)
    case .argument(_, let specifier): Text(verbatim: specifier)
    }
  }
}
