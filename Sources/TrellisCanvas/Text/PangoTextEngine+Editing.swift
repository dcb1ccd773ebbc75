import Foundation
import TrellisCore

extension PangoTextEngine {
  package func breaks(in pieces: [String], font: ResolvedFont, width: CGFloat) -> LineBreaks {
    let run: TextRun = Self.run(of: [], font: font)
    // Which piece each character is from.
    var indices: [Int] = []
    var elements: [StyledCharacters.Element] = []
    for (index, piece) in pieces.enumerated() {
      for character: Character in piece {
        indices.append(index)
        elements.append((character, 0))
      }
    }
    let text: StyledCharacters = StyledCharacters(elements: elements, styles: [run])
    guard width < .infinity else { return LineBreaks(starts: [], isRightToLeft: text.isRightToLeft(elements.indices)) }
    var breaker: ShapedLineBreaker = ShapedLineBreaker(
      text, width: width + 0.001, widestCharacter: run.font.widestCharacter)
    var starts: [Int] = []
    let isRightToLeft: Bool = breaker.next()?.isRightToLeft ?? false
    while let line: ShapedLineBreaker.Line = breaker.next() {
      var index: Int = line.range.lowerBound < indices.count ? indices[line.range.lowerBound] : pieces.count
      // Spaces that overflow a line hang past its end.
      while index < pieces.count, pieces[index] == " " { index += 1 }
      if index > starts.last ?? 0, index < pieces.count { starts.append(index) }
    }
    return LineBreaks(starts: starts, isRightToLeft: isRightToLeft)
  }

  package func spans(of pieces: [String], font: ResolvedFont, isRightToLeft: Bool) -> [CharacterSpan] {
    let shaped: ShapedText = ShapedText([Self.run(of: pieces, font: font)], isRightToLeft: isRightToLeft)
    var end: Int = 0
    return pieces.map { piece in
      let start: Int = exchange(&end, with: end + piece.utf8.count)
      let last: Int = end - (piece.unicodeScalars.last?.utf8.count ?? 0)
      return CharacterSpan(
        leading: shaped.position(ofByte: start, isTrailing: false),
        trailing: shaped.position(ofByte: last, isTrailing: true))
    }
  }

  private static func run(of pieces: [String], font: ResolvedFont) -> TextRun {
    TextRun(string: pieces.joined(), font: font, color: ResolvedColor(red: 0, green: 0, blue: 0)).shapeable
  }
}
