import Foundation
import TrellisCore

extension PangoTextEngine {
  package func breaks(in pieces: [String], font: ResolvedFont, width: CGFloat) -> LineBreaks {
    let shaped: ShapedText = ShapedText(
      [Self.run(of: pieces, font: font)], isRightToLeft: nil, width: width < .infinity ? width + 0.001 : nil)
    var starts: [Int] = []
    var (index, bytes): (Int, Int) = (0, 0)
    for offset: Int in shaped.lineStarts {
      // Spaces that overflow a line hang past its end.
      while index < pieces.count, bytes < offset || offset > 0 && pieces[index] == " " {
        (bytes, index) = (bytes + pieces[index].utf8.count, index + 1)
      }
      if index > starts.last ?? 0, index < pieces.count { starts.append(index) }
    }
    return LineBreaks(starts: starts, isRightToLeft: shaped.isRightToLeft)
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
