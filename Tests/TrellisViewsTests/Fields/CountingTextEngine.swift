import SwiftUI

/// Counts the editable text that another engine is asked to break into lines.
final class CountingTextEngine: TextEngine {
  private(set) var bytesBroken: Int = 0
  private let base: any TextEngine

  init(base: any TextEngine) {
    self.base = base
  }

  func breaks(in pieces: [String], font: ResolvedFont, width: CGFloat) -> LineBreaks {
    bytesBroken += pieces.reduce(0) { $0 + $1.utf8.count }
    return base.breaks(in: pieces, font: font, width: width)
  }

  func layOut(_ text: [TextRun], style: ParagraphStyle, in proposal: ProposedViewSize) -> TextLayout {
    base.layOut(text, style: style, in: proposal)
  }

  func hasFont(named name: String) -> Bool { base.hasFont(named: name) }

  func spans(of pieces: [String], font: ResolvedFont, isRightToLeft: Bool) -> [CharacterSpan] {
    base.spans(of: pieces, font: font, isRightToLeft: isRightToLeft)
  }
}
