import Foundation
import TrellisCore

/// A value that can be attached to a part of a text, for a `TextRenderer` to find.
public protocol TextAttribute: Hashable {}

extension Text {
  /// Attaches a value to the text.
  public func customAttribute(_ value: some TextAttribute) -> Text { attaching(value) }

  /// A text as it has been broken into lines.
  public struct Layout: RandomAccessCollection {
    private let lines: [Line]
    /// Whether an ellipsis stands for some of the text.
    public let isTruncated: Bool

    init(_ layout: TextLayout, engine: any TextEngine) {
      lines = layout.lines.map { Line($0, engine: engine) }
      isTruncated = layout.isTruncated
    }

    public var startIndex: Int { 0 }
    public var endIndex: Int { lines.count }
    public subscript(index: Int) -> Line { lines[index] }
  }
}

extension Text.Layout {
  /// Where some text is, and how much room it takes.
  public struct TypographicBounds: Equatable, Sendable {
    /// The left end of the baseline.
    public var origin: CGPoint
    public var width: CGFloat
    public var ascent: CGFloat
    public var descent: CGFloat
    /// Always 0, since it is counted in the ascent and the descent.
    public var leading: CGFloat = 0

    public var rect: CGRect { CGRect(x: origin.x, y: origin.y - ascent, width: width, height: ascent + descent) }

    fileprivate func covering(_ characters: some Collection<TextLayout.Line.PlacedCharacter>) -> TypographicBounds {
      var part: TypographicBounds = self
      part.origin.x = characters.map(\.extent.lowerBound).min() ?? origin.x
      part.width = (characters.map(\.extent.upperBound).max() ?? origin.x) - part.origin.x
      return part
    }
  }

  /// How text is drawn. Nothing differs by them here.
  public struct DrawingOptions: OptionSet, Sendable {
    public static let disablesSubpixelQuantization: DrawingOptions = DrawingOptions(rawValue: 1)

    public let rawValue: UInt32

    public init(rawValue: UInt32) {
      self.rawValue = rawValue
    }
  }

  /// One line, as its runs.
  public struct Line: RandomAccessCollection {
    private let runs: [Run]
    public let typographicBounds: TypographicBounds
    let source: TextLayout.Line

    fileprivate init(_ line: TextLayout.Line, engine: any TextEngine) {
      let bounds: TypographicBounds = TypographicBounds(
        origin: CGPoint(x: line.frame.minX, y: line.frame.minY + line.baseline), width: line.frame.width,
        ascent: line.baseline,
        descent: line.frame.height - line.baseline)
      let characters: [Int: [TextLayout.Line.PlacedCharacter]] = Dictionary(
        grouping: line.characters(engine: engine), by: \.run)
      runs = line.runs.indices.compactMap { index in
        characters[index].map {
          Run(style: line.runs[index], characters: $0, line: bounds, isRightToLeft: line.isRightToLeft)
        }
      }
      typographicBounds = bounds
      source = line
    }

    /// The left end of the baseline.
    public var origin: CGPoint { typographicBounds.origin }
    public var startIndex: Int { 0 }
    public var endIndex: Int { runs.count }
    public subscript(index: Int) -> Run { runs[index] }
  }

  /// Characters in one style, as a slice for each.
  public struct Run: RandomAccessCollection {
    fileprivate let style: TextRun
    fileprivate let characters: [TextLayout.Line.PlacedCharacter]
    fileprivate let line: TypographicBounds
    fileprivate let isRightToLeft: Bool

    public var typographicBounds: TypographicBounds { line.covering(characters) }
    public var layoutDirection: LayoutDirection { isRightToLeft ? .rightToLeft : .leftToRight }
    public var startIndex: Int { 0 }
    public var endIndex: Int { characters.count }
    public subscript(index: Int) -> RunSlice { self[index..<index + 1] }
    public subscript(bounds: Range<Int>) -> RunSlice { RunSlice(run: self, indices: bounds) }

    /// The value of a type that is attached to the text, if any.
    public subscript<Attribute: TextAttribute>(key: Attribute.Type) -> Attribute? {
      style.look.custom.lazy.compactMap { $0.value.base as? Attribute }.first
    }
  }

  /// Some characters of a run.
  public struct RunSlice: RandomAccessCollection {
    public var run: Run
    public var indices: Range<Int>

    public init(run: Run, indices: Range<Int>) {
      self.run = run
      self.indices = indices
    }

    public var typographicBounds: TypographicBounds { run.line.covering(run.characters[indices]) }
    public var startIndex: Int { indices.lowerBound }
    public var endIndex: Int { indices.upperBound }
    public subscript(index: Int) -> RunSlice { run[index] }
    public subscript(bounds: Range<Int>) -> RunSlice { run[bounds] }

    /// The value of a type that is attached to the text, if any.
    public subscript<Attribute: TextAttribute>(key: Attribute.Type) -> Attribute? { run[key] }

    /// The characters as a line of their own, in their place.
    var source: TextLayout.Line {
      var part: TextRun = run.style
      part.string = String(run.characters[indices].map(\.character))
      return TextLayout.Line(
        runs: [part], frame: typographicBounds.rect, baseline: run.line.ascent, isRightToLeft: run.isRightToLeft)
    }
  }
}

extension GraphicsContext {
  /// Draws a line of text in its place.
  public func draw(_ line: Text.Layout.Line, options: Text.Layout.DrawingOptions = []) { draw(line: line.source) }

  /// Draws a run of text in its place.
  public func draw(_ run: Text.Layout.Run, options: Text.Layout.DrawingOptions = []) { draw(run[run.indices]) }

  /// Draws some characters in their place.
  public func draw(_ slice: Text.Layout.RunSlice, options: Text.Layout.DrawingOptions = []) { draw(line: slice.source) }

  private func draw(line: TextLayout.Line) {
    var alone: TextLayout.Line = line
    alone.frame.origin = .zero
    // Letters may lean out of their frame, and a part of a line does not know how far.
    let layout: TextLayout = TextLayout(lines: [alone], size: line.frame.size, overhang: Float(line.frame.height / 2))
    let backgrounds: [DisplayItem] = withElement { layout.backgrounds(engine: $0.instance.services.text.engine) }
    let parts: [DisplayItem] = backgrounds + [DisplayItem(.text(layout), frame: alone.frame)]
    add([DisplayItem(.drawing(Drawing(parts)), frame: line.frame)])
  }
}
