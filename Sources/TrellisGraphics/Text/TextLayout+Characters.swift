import Foundation
import TrellisCore

extension TextLayout.Line {
  /// One character of a line, and where it is from the layout's top-left corner.
  package struct PlacedCharacter {
    package let character: Character
    /// The index of its run.
    package let run: Int
    package let leading: CGFloat
    package let trailing: CGFloat

    package var extent: ClosedRange<CGFloat> { min(leading, trailing)...max(leading, trailing) }
  }

  /// The characters in the order of reading.
  package func characters(engine: any TextEngine) -> [PlacedCharacter] {
    runs.indices.flatMap { index -> [PlacedCharacter] in
      let characters: [Character] = Array(runs[index].string)
      guard !characters.isEmpty else { return [] }
      let start: CGFloat = runs.count == 1 ? frame.minX : frame(ofRuns: index..<index + 1, engine: engine).minX
      let pieces: [String] = characters.map { $0 == "\t" ? "    " : String($0.visibleForm) }
      let spans: [CharacterSpan] = engine.spans(of: pieces, font: runs[index].font, isRightToLeft: isRightToLeft)
      return zip(characters, spans).map {
        PlacedCharacter(character: $0, run: index, leading: start + $1.leading, trailing: start + $1.trailing)
      }
    }
  }
}

extension DisplayItem {
  /// The lines of an item that a `Text` has drawn, which may have pictures and backgrounds among its parts.
  package var shownText: TextLayout? {
    switch content {
    case .text(let layout): layout
    case .drawing(let drawing): drawing.items.lazy.compactMap(\.shownText).first
    default: nil
    }
  }
}
