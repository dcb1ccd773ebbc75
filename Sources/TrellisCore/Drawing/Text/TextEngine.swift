import Foundation

/// Measures and wraps text for a host.
package protocol TextEngine {
  /// Breaks `text` into lines that fit the proposal. A `nil` length has no limit.
  ///
  /// Too little height keeps as many whole lines as fit, at least one, and truncates the last. A word wider than the
  /// proposal breaks between characters. Empty text is one line high and has no width.
  func layOut(_ text: [TextRun], style: ParagraphStyle, in proposal: ProposedViewSize) -> TextLayout
  /// False if the engine uses font files, and has none of this name.
  func hasFont(named name: String) -> Bool

  // For editing. Each piece is what shows for one character: never empty, and with no control or line break in it.

  /// Finds where a paragraph wraps.
  func breaks(in pieces: [String], font: ResolvedFont, width: CGFloat) -> LineBreaks
  /// Finds where each piece of one line is.
  func spans(of pieces: [String], font: ResolvedFont, isRightToLeft: Bool) -> [CharacterSpan]
}

/// Where a paragraph wraps.
package struct LineBreaks: Equatable, Sendable {
  /// The index of the first piece of each line but the first, in ascending order.
  package let starts: [Int]
  package let isRightToLeft: Bool

  package init(starts: [Int], isRightToLeft: Bool) {
    self.starts = starts
    self.isRightToLeft = isRightToLeft
  }
}

/// The edges of a character in the order of reading, from the left of its line.
package struct CharacterSpan: Equatable, Sendable {
  package let leading: CGFloat
  package let trailing: CGFloat

  package init(leading: CGFloat, trailing: CGFloat) {
    self.leading = leading
    self.trailing = trailing
  }
}

/// How lines are arranged, with nothing left to inherit.
package struct ParagraphStyle: Hashable, Sendable {
  package enum Alignment: Sendable {
    case left, center, right
  }

  /// At least 1.
  package var maximumLines: Int
  /// The gap between one line and the next: finite, and not negative.
  package var lineSpacing: CGFloat
  /// Where the shorter lines go within the width of the longest.
  package var alignment: Alignment
  /// Where the last line shows that something is left out.
  package var truncation: Text.TruncationMode

  package init(
    maximumLines: Int = .max, lineSpacing: CGFloat = 0, alignment: Alignment = .left,
    truncation: Text.TruncationMode = .tail
  ) {
    self.maximumLines = maximumLines
    self.lineSpacing = lineSpacing
    self.alignment = alignment
    self.truncation = truncation
  }
}

/// A stretch of text in one style.
package struct TextRun: Hashable, Sendable {
  package var string: String
  package var font: ResolvedFont
  package var color: ResolvedColor
  package var isUnderlined: Bool
  package var isStruckThrough: Bool
  var flourish: Flourish? = nil

  package init(
    string: String, font: ResolvedFont, color: ResolvedColor, isUnderlined: Bool = false, isStruckThrough: Bool = false
  ) {
    self.string = string
    self.font = font
    self.color = color
    self.isUnderlined = isUnderlined
    self.isStruckThrough = isStruckThrough
  }
}

/// Text broken into lines.
package struct TextLayout: Equatable, Sendable {
  package struct Line: Equatable, Sendable {
    /// What to draw, in the order of reading. Control characters have been replaced with visible stand-ins.
    package var runs: [TextRun]
    /// Where the line is, from the layout's top-left corner.
    package var frame: CGRect

    /// How far below the top of the frame the letters stand.
    package var baseline: CGFloat
    /// The direction of the line's paragraph, which decides the order of its runs on screen.
    package var isRightToLeft: Bool

    /// With no `baseline`, it is four fifths of the way down, in whole points.
    package init(runs: [TextRun], frame: CGRect, baseline: CGFloat? = nil, isRightToLeft: Bool = false) {
      self.isRightToLeft = isRightToLeft
      self.baseline = baseline ?? (frame.height * 0.8).rounded()
      self.runs = runs
      self.frame = frame
    }
  }

  package var lines: [Line]
  package var size: CGSize
  /// How far outside `size` the letters may paint. Damage and clipping must allow for it.
  package var overhang: Float
  /// Whether an ellipsis stands for some of the text.
  package var isTruncated: Bool

  package init(lines: [Line], size: CGSize, isTruncated: Bool = false, overhang: Float = 0) {
    self.overhang = overhang
    self.isTruncated = isTruncated
    self.lines = lines
    self.size = size
  }
}
